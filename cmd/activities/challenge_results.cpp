#include "cmd/activities/challenge_results.hpp"

#include <unistd.h>

#include <algorithm>
#include <filesystem>
#include <set>

#include "cmd/activities/grading.hpp"
#include "cmd/reports/results.hpp"
#include "cmd/system/environment.hpp"
#include "cmd/system/files.hpp"
#include "cmd/system/saved_games.hpp"
#include "cmd/system/terminal.hpp"
#include "cmd/ui/language.hpp"
#include "cmd/ui/progress.hpp"
#include "cmd/ui/record.hpp"
#include "core/game/challenge.hpp"
#include "core/game/result_finder.hpp"
#include "core/game/shared_codes.hpp"
#include "core/support/csv.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

// Gathers the result codes of several sources.
class ResultCollector {
 public:
  // The roster may lie in a folder of results.
  ResultCollector(ui::Console& console, std::optional<std::string> roster_path)
      : console_(console), roster_path_(std::move(roster_path)) {}

  void read(const std::string& source) {
    if (names_a_folder(source)) return read_folder(source);
    const bool is_code = is_result_code(source);
    if (is_code && results_in(source, word_lists()).empty() && holds_code(source))
      return add_challenge(parse_challenge(source).code());
    LineReader lines = is_code ? LineReader(bytes_of(source), quote(source)) : open_operand(source);
    const std::size_t before = results_.size() + damaged_;
    damaged_ +=
        read_results(lines, console_, [&](FoundResult& found_result) { add(found_result); });
    if (results_.size() + damaged_ > before) return;
    ++damaged_;
    try {
      if (is_code) parse_result(source, word_lists());
      console_.print_diagnostic(msg("{}: {}", lines.name(), msg("no result code was found")));
    } catch (const Error& error) {
      console_.print_diagnostic(error.at(lines.name()).message());
    }
  }

  [[nodiscard]] const std::vector<Store::ReceivedResult>& results() const { return results_; }
  // In the order in which they first came.
  [[nodiscard]] const std::vector<std::string>& challenges() const { return challenges_; }
  [[nodiscard]] bool has_damage() const { return damaged_ > 0; }

 private:
  // One file that cannot be read does not keep the others from counting.
  void read_folder(const std::string& folder) {
    const std::vector<std::string> paths = files_in(folder);
    if (paths.empty()) throw bad_input(msg("the folder {} has no file", quote(folder)));
    for (const std::string& path : paths) {
      try {
        if (!roster_path_ || !is_same_file(path, *roster_path_)) read(path);
      } catch (const Error& error) {
        console_.print_diagnostic(error.message());
        ++damaged_;
      }
    }
  }

  void add_challenge(const std::string& code) {
    if (seen_challenges_.insert(code).second) challenges_.push_back(code);
  }

  void add(const FoundResult& found_result) {
    const auto& [code, game, seconds] = found_result.result.value();
    add_challenge(game.challenge);
    const std::string label = game.player.empty() ? found_result.label : "";
    results_.push_back({code, game.challenge, label});
  }

  ui::Console& console_;
  std::optional<std::string> roster_path_;
  std::vector<Store::ReceivedResult> results_;
  std::vector<std::string> challenges_;
  std::set<std::string> seen_challenges_;
  std::size_t damaged_ = 0;
};

// A game played here may come back in a code that differs from the one it has now: one of format 1,
// which lacks the time, or that of a daily game, which is signed only when it is shared.
bool is_listed_here(const ChallengeResult& result, const PersonName& name,
                    std::span<const Entrant> played_here) {
  return std::ranges::any_of(played_here, [&](const Entrant& here) {
    if (!here.game.player.empty() || here.game.turns != result.game.turns ||
        here.game.hints != result.game.hints)
      return false;
    return (!result.seconds || (here.game.daily_number && result.seconds == here.seconds)) &&
           (name.empty() || name == PersonName(here.name));
  });
}

Ranked entrants_of(const std::string& challenge, const Store& store,
                   const std::string& default_name) {
  Ranked entrants;
  // Each is a code and a name. A player who sent one code twice is still one player.
  std::set<std::pair<std::string, PersonName>> listed;
  for (auto& [game, knew_secret] : store.finished_games_on(challenge)) {
    // Games played here arrive at odd numbers, so that a result received can go between two.
    const std::int64_t arrival = 2 * std::ssize(entrants) + 1;
    const bool is_own = game.owner == store.player();
    const std::string owner = game.owner.empty() ? default_name : game.owner;
    entrants.push_back({.name = game.player.empty() ? owner : game.player.text(),
                        .game = game,
                        .seconds = game.seconds(),
                        .is_own = is_own,
                        .knew_secret = knew_secret,
                        .arrival = arrival});
    if (!game.traits().has_challenge_code && !game.daily_number) continue;
    for (const std::string& label : {std::string(), owner})
      listed.emplace(result_code(game), PersonName(label));
  }
  const std::size_t played_here = entrants.size();
  for (const Store::ReceivedResult& received : store.results_of(challenge)) {
    ChallengeResult result = parse_result(received.code, word_lists());
    const PersonName name = name_of_result(result.game, received.label);
    // A code that is signed has no label.
    const PersonName label = result.game.player.empty() ? name : PersonName();
    if (!listed.emplace(received.code, label).second ||
        is_listed_here(result, name, std::span(entrants).first(played_here)))
      continue;
    entrants.push_back(
        {.name = name.text(),
         .game = std::move(result.game),
         .seconds = result.seconds,
         .arrival = 2 * received.games_before.value_or(static_cast<std::int64_t>(played_here))});
  }
  return entrants;
}

void grade(std::span<Entrant* const> entrants, Grading&& grading) {
  std::vector<Game> games;
  games.reserve(entrants.size());
  for (const Entrant* entrant : entrants) {
    // All are held to one par, so whoever chose hard is graded as if they had not.
    Game& game = games.emplace_back(entrant->game);
    game.terms.guess_policy = game.challenge_terms.guess_policy;
  }
  grading.grade(games, [](const Game&) { return true; });
  for (std::size_t i = 0; i < games.size(); ++i)
    entrants[i]->card = grading.cache().scorecard_of(games[i]);
}

// If the word list of the challenge cannot be found, this says so and returns false.
bool move_to_setters_list(ui::Console& console, const std::string& code, Ranked& entrants,
                          Store& store, const ListFinder& finder) try {
  const Challenge challenge = parse_challenge(code);
  const ListResolver resolver = finder.using_store(store);
  // It may have come from --words, which need not then be given again.
  store.keep_word_list(challenge.rules.resolved(resolver));
  for (Entrant& entrant : entrants)
    entrant.game = challenge.under_setters_list(entrant.game, resolver, word_lists());
  return true;
} catch (const Error& error) {
  if (error.failure() != Failure::bad_input) throw;
  console.print_diagnostic(error.at(code).message());
  return false;
}

std::string word_for_you(const ui::Console& console) {
  return console.for_people() ? ui::tr("you") : "you";
}

// The default player signs with the name that they last gave, whoever is looking.
std::string name_of_default_player(const ui::Console& console, const Store& store) {
  if (!current_player().empty())
    return Store(data_folder(), Store::Access::read, word_lists()).player_name().text();
  return store.player_name().empty() ? word_for_you(console) : store.player_name().text();
}

// The name last given here may be a guest's, so a game that only borrows it displaces nobody.
void drop_name_if_taken(const ui::Console& console, Ranked& entrants) {
  for (Entrant& entrant : entrants) {
    // Only a game that was played here has an id.
    const Game& game = entrant.game;
    if (game.id.empty() || !game.player.empty() || !game.owner.empty()) continue;
    const auto has_that_name = [&](const Entrant& other) {
      return PersonName(other.name) == PersonName(entrant.name);
    };
    if (std::ranges::count_if(entrants, has_that_name) > 1)
      entrant.name = entrant.is_own ? word_for_you(console) : "";
  }
}

// Whoever set a challenge for others is there to see how they did.
bool may_see_grades(const Store& store, const std::string& challenge) {
  return store.knows_secret_of(challenge) || store.has_drawn(challenge);
}

std::vector<PersonName> read_roster(const std::string& path) {
  LineReader lines = open_operand(path);
  std::vector<PersonName> names;
  while (const std::optional<std::string_view> line = lines.next())
    if (!trim(*line).empty()) names.emplace_back(std::string(trim(*line)));
  if (names.empty())
    throw bad_input(msg("the roster has no name; give one on each line")).at(lines.name());
  return names;
}

// Challenges with a title come first, in the order in which they were made.
std::vector<ui::ChallengeResults> in_order(const std::vector<std::string>& codes,
                                           const Store& store) {
  std::vector<ui::ChallengeResults> challenges;
  challenges.reserve(codes.size());
  for (const std::string& code : codes) challenges.push_back({code, store.title_of(code), {}});
  std::ranges::stable_sort(challenges, {}, [](const ui::ChallengeResults& each) {
    return std::pair(each.title.text.empty(), each.title);
  });
  return challenges;
}

// Fills and ranks each table. False if the word list of one is missing.
bool fill_tables(ui::Console& console, Store& store, ui::Results& results,
                 std::span<const PersonName> roster, const ShowResults& task) {
  const std::string default_name = name_of_default_player(console, store);
  People people = store.people();
  // A person is spelled as on the roster, whatever they typed.
  for (const PersonName& name : roster)
    if (std::string spelling = people.spelling_of(name);
        std::ranges::count(results.roster, spelling) == 0)
      results.roster.push_back(std::move(spelling));
  bool has_lists = true;
  std::vector<Entrant*> to_grade;
  std::optional<ui::Progress> progress(std::in_place, console,
                                       [] { return ui::tr("Ranking the results"); });
  for (auto& [code, title, entrants, has_grades] : results.challenges) {
    entrants = entrants_of(code, store, default_name);
    drop_name_if_taken(console, entrants);
    keep_first_results(entrants, people);
    const bool has_list = move_to_setters_list(console, code, entrants, store, task.finder);
    has_lists &= has_list;
    has_grades = has_list && !entrants.empty() && may_see_grades(store, code);
    if (!has_grades && !entrants.empty() && task.rank_by == RankBy::loss)
      console.print_warning(
          msg("the losses on {} are not known here, so it is ranked by guesses", code));
    if (!has_grades) continue;
    for (Entrant& entrant : entrants) to_grade.push_back(&entrant);
  }
  progress.reset();
  grade(to_grade, Grading(console, store, task.resources));
  for (ui::ChallengeResults& each : results.challenges) rank_entrants(each.entrants, task.rank_by);
  return has_lists;
}

void show_tables(ui::Console& console, const Store& store, const ui::Results& results) {
  const ui::RecordList header_even_if_empty(console, records::challenge_result);
  for (const ui::ChallengeResults& each : results.challenges) {
    ui::show_results(console, results, each);
    if (!console.for_people()) continue;
    if (!may_see_grades(store, each.code))
      console.print_wrapped(ui::tr("Loss and luck are hidden until you finish it: {}",
                                   ui::for_this_player("bulls challenge play " + each.code)));
    console.print("");
  }
  if (!console.for_people()) return;
  const bool has_grades =
      std::ranges::any_of(results.challenges, &ui::ChallengeResults::has_grades);
  if (has_grades)
    console.print_wrapped(
        ui::tr("Loss is the guesses that a player's choices threw away, and luck those that the "
               "answers saved."));
  if (results.challenges.size() < 2) return;
  if (has_grades) console.print("");
  ui::show_standings(console, results);
}

}  // namespace

Outcome ShowResults::operator()(ui::Console& console) const {
  const std::vector<PersonName> roster =
      roster_path ? read_roster(*roster_path) : std::vector<PersonName>();
  ResultCollector collector(console, roster_path);
  std::optional<ui::Progress> progress;
  // It would be written over codes that are being pasted.
  if (!is_terminal(STDIN_FILENO) || std::ranges::count(sources, "-") == 0)
    progress.emplace(console, [] { return ui::tr("Reading the results"); });
  for (const std::string& source : sources) collector.read(source);
  Store store =
      open_store(collector.results().empty() ? Store::Access::read : Store::Access::write);
  if (!collector.results().empty()) store.keep_results(collector.results());
  progress.reset();
  ui::Results results{
      .challenges = in_order(
          sources.empty() ? store.challenges_with_results() : collector.challenges(), store),
      .roster = {},
      .rank_by = rank_by};
  const bool has_lists = fill_tables(console, store, results, roster, *this);
  if (form == Form::tables) {
    show_tables(console, store, results);
  } else {
    form == Form::grid ? ui::show_grid(console, results) : ui::show_standings(console, results);
    ui::mention_other_results(console, results.challenges);
  }
  ui::mention_strangers(console, results);
  if (sources.empty() && results.challenges.empty() && console.for_people())
    console.print_wrapped(ui::tr(
        "No result is stored yet; 'bulls challenge results FILE' finds the codes in any text."));
  return collector.has_damage() || !has_lists ? Outcome::partly_refused : Outcome::done;
}

bool is_result_code(std::string_view operand) {
  std::error_code ignored;
  const bool resembles_code =
      operand.size() >= 16 && std::all_of(operand.begin(), operand.end(), is_alphanumeric);
  return !std::filesystem::exists(operand, ignored) &&
         (resembles_code || holds_code(operand) || !results_in(operand, word_lists()).empty());
}

std::size_t read_results(LineReader& lines, ui::Console& console,
                         const std::function<void(FoundResult&)>& take) {
  // The code of a very long game passes the usual limit.
  constexpr std::size_t longest_line = 1 << 20;
  std::size_t damaged = 0;
  RowJoiner rows([&](std::string_view row, std::size_t number) {
    for (FoundResult& found_result : results_in(row, word_lists())) {
      if (found_result.result) {
        take(found_result);
      } else {
        console.print_diagnostic(msg("{}: {}", lines.place(number), found_result.fault));
        ++damaged;
      }
    }
  });
  while (const std::optional<std::string_view> line = lines.next(longest_line))
    rows.add(*line, lines.line_number());
  rows.finish();
  return damaged;
}

}  // namespace bulls
