#include "cmd/analyze/sources.hpp"

#include <filesystem>
#include <set>

#include "cmd/activities/challenge_results.hpp"
#include "cmd/cli/options.hpp"
#include "cmd/system/saved_games.hpp"
#include "core/game/challenge.hpp"
#include "core/game/import_export.hpp"
#include "core/game/written_date.hpp"
#include "core/importer/importer.hpp"
#include "core/rules/unlisted_words.hpp"
#include "core/store/store.hpp"

namespace bulls {
namespace {

GameToAnalyze subject_of(const Game& game, const ReadOptions& reading, const ui::Console& console) {
  // A pipe gets the usual symbols, however the game was typed.
  const Spelling own = console.for_people() ? game.spelling : Spelling{};
  return {.id = game.id,
          .terms = game.terms_in_force().with({.guess_policy = reading.assumed.hard_policy()}),
          .turns = game.turns,
          .secret = game.secret,
          .spelling = own.overridden_by(reading.spelling),
          .assistance = [&] { return game.assistance(); },
          .game_file = [&] { return export_game(game); },
          .details = {.date = game.id.empty() && !game.daily_number ? std::nullopt
                                                                    : std::optional(game.date()),
                      .mode = game.mode,
                      .state = game.state(),
                      .hints = game.hints},
          .is_exercise = game.traits().is_exercise};
}

GameDetails details_of(const RecordedGame& game) {
  const auto stated = [&](FileKey key) { return fold(game.properties[key].value); };
  const std::optional<WrittenDate> date = parse_written_date(stated(FileKey::date));
  return {
      .date = date ? std::optional(date->day) : std::nullopt,
      .mode = mode_named(
          stated(game.properties.has(FileKey::exercise) ? FileKey::exercise : FileKey::mode)),
      .state = game.is_won() ? State::won : from_name<State>(state_names, stated(FileKey::state)),
      .hints = parse_number<std::size_t>(stated(FileKey::hints))};
}

void visit_recorded(const RecordedGame& game, const LineReader& lines, const ReadOptions& reading,
                    const AnalyzedGameVisitor& visit) {
  const GameTerms terms = terms_in_force(game, lines);
  try {
    visit({.id = game.properties[FileKey::id].value,
           .terms = terms,
           .turns = game.turns,
           .secret = game.secret,
           .spelling = reading.spelling,
           .assistance = [&] { return assistance_in(game, lines); },
           .game_file = [&] { return game.to_text(); },
           .details = details_of(game)});
  } catch (const Error& error) {
    if (error.failure() == Failure::system) throw;
    // If the fault is a contradiction or a bad key, these throw an error that names its line.
    if (error.failure() == Failure::no)
      static_cast<void>(position_of(game, lines, Deadline::in(2)));
    assistance_in(game, lines);
    throw error.at(game.place(lines));
  }
}

std::size_t count_results(std::string_view text) {
  std::size_t count = 0;
  // Our own files are read as such, whatever their comments hold.
  if (text.starts_with(full_export_opening) || text.find("# bulls game") != std::string_view::npos)
    return count;
  for (const std::string_view line : words(text, "\n"))
    count += results_in(line, word_lists()).size();
  return count;
}

// Only reading a text shows whether it is a log or a chat with result codes, since a log may end in
// one code. This stops the reader once the text is known to be a chat.
struct IsChat : std::exception {};

// The log of a game may end in its result code. A chat has codes that its turns do not account for.
bool is_from_chat(const RecordedGame& game, const LineReader& lines) {
  const bool is_over = game.secret || game.is_won();
  return lines.is_copy_whole() && count_results(lines.copy_so_far()) > (is_over ? 1U : 0U);
}

void require_unspoiled(const std::string& challenge) {
  if (open_store(Store::Access::read).knows_secret_of(challenge)) return;
  throw bad_input(
      msg("this would give away the secret of a challenge that you have not finished; play it "
          "first with 'bulls challenge play {}', or add --reveal",
          challenge));
}

}  // namespace

bool are_turns(std::span<const std::string> operands, const ReadOptions& reading) {
  const auto is_source = [](const std::string& operand) {
    std::error_code ignored;
    const std::filesystem::file_status status = std::filesystem::status(operand, ignored);
    return operand == "-" || (exists(status) && !is_directory(status)) || is_result_code(operand);
  };
  const auto is_turn = [&](const std::string& operand) {
    const Notation notation = reading.notation();
    return operand.find('=') != std::string::npos ||
           notation.parse_plain(notation.fold_line(operand));
  };
  if (std::ranges::any_of(operands, is_source)) return false;
  if (std::ranges::any_of(operands, is_turn)) return true;
  const auto is_like_guess = [&](const std::string& operand) {
    return operand.size() == operands[0].size() && operand.find_first_of("./") == std::string::npos;
  };
  if (operands.size() > 1 && std::ranges::all_of(operands, is_like_guess))
    throw bad_input(
        msg("{} is neither a file nor a guess of {}; for another game give --rules, "
            "such as wordle",
            quote(operands[0]), reading.notation().describe_secrets()));
  return false;
}

void Sources::read_turns(ui::Console& console, const AnalyzedGameVisitor& visit) const {
  const std::vector<std::string_view> words(turns.begin(), turns.end());
  const Notation notation = reading.notation();
  const std::vector<WrittenTurn> written =
      written_turns(notation, words, reading.counts, BareGuess::allowed);
  const auto is_answered = [](const WrittenTurn& turn) { return turn.answer.has_value(); };
  // The builder takes the number of each turn for its line.
  GameBuilder builder(reading);
  RecordedGame game;
  try {
    if (!reading.secret && std::ranges::none_of(written, is_answered))
      builder.set(FileKey::secret, notation.format(written.back().guess), written.size());
    for (const WrittenTurn& turn : written) builder.add({turn, builder.rows().size() + 1});
    game = builder.finish();
  } catch (const LineError& error) {
    throw bad_input(error.cause).at(msg("turn {}", error.line));
  }
  for (const Message& remark : remarks_on(game.terms, game.turns)) console.print_diagnostic(remark);
  visit({.id = {},
         .terms = game.terms,
         .turns = game.turns,
         .secret = game.secret,
         .spelling = reading.spelling,
         .assistance = [] { return Assistance{}; },
         .game_file = [&] { return game.to_text(); },
         .details = details_of(game)});
}

bool Sources::read(const std::string& source, ui::Console& console,
                   const AnalyzedGameVisitor& visit) const {
  std::set<std::string> allowed;
  const auto visit_result = [&](const Game& sent, const std::string& label) {
    if (!reveal && allowed.insert(sent.challenge).second) require_unspoiled(sent.challenge);
    const Game game =
        parse_challenge(sent.challenge).under_setters_list(sent, reading.resolver, word_lists());
    GameToAnalyze subject = subject_of(game, reading, console);
    subject.player = game.player.empty() ? label : game.player.text();
    visit(subject);
  };
  if (is_result_code(source)) {
    const std::vector<FoundResult> found = results_in(source, word_lists());
    const bool is_found = found.size() == 1 && found[0].result;
    visit_result(is_found ? found[0].result->game : parse_result(source, word_lists()).game,
                 is_found ? found[0].label : "");
    return true;
  }

  LineReader lines = open_games(source);
  bool has_game = false;
  try {
    read_games(lines, reading, [&](const RecordedGame& game) {
      if (!has_game && is_from_chat(game, lines)) throw IsChat();
      has_game = true;
      for (const Message& remark : remarks_on(game.terms, game.turns))
        console.print_diagnostic(msg("{}: {}", game.place(lines), remark));
      visit_recorded(game, lines, reading, visit);
    });
    return true;
  } catch (const IsChat&) {  // NOLINT(bugprone-empty-catch): its codes are read below.
  } catch (const Error&) {
    // A chat with result codes in it is no log of a game.
    if (has_game || !lines.is_copy_whole() || count_results(lines.copy()) == 0) throw;
  }
  const auto visit_found = [&](FoundResult& found) {
    visit_result(found.result.value().game, found.label);
  };
  const std::string text = lines.copy();
  LineReader start(bytes_of(text), lines.name());
  const std::size_t damaged = read_results(start, console, visit_found);
  return damaged + read_results(lines, console, visit_found) == 0;
}

void Sources::read_saved(ui::Console& console, const AnalyzedGameVisitor& visit) const {
  const Store store = open_store(Store::Access::read);
  bool any = false;
  const auto visit_game = [&](const Game& game) {
    any = true;
    visit(subject_of(game, reading, console));
  };
  if (all) {
    store.for_each_game(Store::Order::oldest_first, std::nullopt, [&](const Game& game) {
      if (game.is_over() && filter.keeps(game)) visit_game(game);
    });
  } else if (game_id) {
    visit_game(store.find_finished(*game_id));
  } else if (const std::optional<SavedGame> last = store.last_game(true)) {
    visit_game(last->game);
  }
  if (!any && filter.keeps_all()) throw no_finished_game();
}

Error no_finished_game() {
  return bad_input(msg("there is no finished game to analyse; play one, or name a game file"));
}

}  // namespace bulls
