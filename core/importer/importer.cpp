#include "core/importer/importer.hpp"

#include "core/importer/readers.hpp"
#include "core/rules/position.hpp"
#include "core/rules/scoring.hpp"
#include "core/support/format.hpp"

namespace bulls {
namespace {

struct Candidate {
  std::string flags;
  ReadOptions options;
};

// Many readings fit a few turns by chance, so a reading counts only if a secret or a win confirms
// it.
bool is_confirmed_with(std::string_view text, const ReadOptions& options, Deadline deadline) try {
  LineReader lines(bytes_of(text), "");
  bool is_confirmed = false;
  read_any_layout(lines, options, [&](const RecordedGame& game) {
    deadline.check();
    static_cast<void>(Position(game.rules(), game.turns, deadline));
    is_confirmed |= game.secret || game.is_won();
  });
  return is_confirmed;
} catch (const LineError&) {
  return false;
} catch (const Error&) {
  return false;
} catch (const DeadlinePassed&) {
  return false;
}

// Makes a palette of the colours that a text names, filled up with the usual ones. It is empty if
// the text names none.
Palette palette_named_in(Tokens tokens, std::size_t symbols) {
  Palette palette;
  const auto add = [&](Hue hue) {
    if (std::ranges::count(palette, hue) == 0) palette.push_back(hue);
  };
  for (const Token& token : tokens)
    if (const std::optional<Hue> hue = find_hue(token.text)) add(*hue);
  if (palette.empty()) return {};
  for (const Hue hue : usual_palette(most_pegs))
    if (palette.size() < symbols) add(hue);
  palette.resize(std::min(symbols, palette.size()));
  return palette;
}

// Lists the rules and symbols that are worth trying, the likeliest first.
std::vector<Candidate> other_rules_and_symbols(std::string_view text, std::string_view line,
                                               const ReadOptions& stated) {
  std::vector<std::string> names;
  for (const Preset& preset : presets()) names.push_back(preset.rules.name());
  for (const Token& token : tokenize(line))
    for (const char* shape : {"x10-distinct", "x10"})
      if (token.is_number() && token.text.size() > 2 && token.text.size() <= max_length)
        names.push_back(std::to_string(token.text.size()) + shape);
  for (const char* name : {"3x10-distinct", "3x10", "4x10", "5x10-distinct"})
    names.emplace_back(name);
  if (stated.resolver) names.emplace_back("wordle");
  if (stated.assumed.rules) names = {stated.assumed.rules->name()};

  std::vector<Candidate> plain;
  std::vector<Candidate> respelled;
  const std::vector<Token> tokens = tokenize(text);
  for (const std::string& name : names) {
    Candidate game{stated.assumed.rules ? "" : "--rules " + name + ' ', stated};
    const NamedRules rules =
        stated.assumed.rules ? *stated.assumed.rules : parse_rules(name, stated.resolver);
    game.options.assumed.rules = rules;
    if (!stated.assumed.rules) plain.push_back(game);
    // Other symbols are tried only for games like Mastermind, whose guesses may have holes.
    if (!rules.allows_holes() || !stated.spelling.alphabet.empty() ||
        !stated.spelling.palette.empty())
      continue;
    const auto respell = [&](const std::string& flag, const Spelling& spelling) {
      respelled.emplace_back(Candidate{game.flags + flag, game.options}).options.spelling =
          spelling;
    };
    const Palette palette = palette_named_in(tokens, rules.symbols);
    if (palette.size() == rules.symbols)
      respell("--palette " + format_palette(palette), {"", palette});
    for (const std::string_view symbols : {"0123456789", "ABCDEFGHIJ", "RGBYOPWK", "RGBYWK"})
      if (symbols.size() >= rules.symbols)
        respell("--alphabet " + std::string(symbols.substr(0, rules.symbols)),
                {std::string(symbols.substr(0, rules.symbols))});
  }
  plain.insert(plain.end(), respelled.begin(), respelled.end());
  return plain;
}

// The command-line options to suggest when `text` is refused. Each gives a reading that a secret or
// a win confirms, and is ready to paste. `line` is the one in doubt, or 0.
std::vector<std::string> options_that_read(std::string_view text, std::size_t line,
                                           const ReadOptions& options) {
  constexpr std::size_t longest_line = 300;
  const Deadline deadline = Deadline::in(1);
  const std::string folded = fold(text.substr(0, max_line_bytes));
  const std::vector<std::string_view> lines = fields(folded, '\n');
  const std::string_view doubtful =
      line > 0 && line <= lines.size() ? lines[line - 1].substr(0, longest_line) : "";

  std::vector<std::string> found;
  const auto add_first_that_reads = [&](const std::vector<Candidate>& candidates) {
    const auto reads = [&](const Candidate& each) {
      return !deadline.passed() && is_confirmed_with(text, each.options, deadline);
    };
    if (const auto first = std::ranges::find_if(candidates, reads); first != candidates.end())
      found.emplace_back(trim(first->flags));
  };
  add_first_that_reads(other_rules_and_symbols(folded, doubtful, options));
  Candidate changed{"--free-guesses", options};
  changed.options.assumed.guess_policy = GuessPolicy::any;
  if (!options.has_free_guesses()) add_first_that_reads({changed});
  for (std::size_t order = 0; order < count_order_names.size() && !options.counts; ++order) {
    changed = {formatted("--counts {}", count_order_names.at(order)), options};
    changed.options.counts = static_cast<CountOrder>(order);
    add_first_that_reads({changed});
  }
  return found;
}

// Up to this much of a refused file is read again, to see which options would read it.
constexpr std::size_t most_bytes_tried = 1 << 20;

Error explained(const LineError& error, LineReader& lines, const ReadOptions& options) {
  constexpr std::size_t longest_quotation = 70;
  const std::string text = lines.copy();
  const std::vector<std::string_view> all = fields(text, '\n');
  Message message = error.cause;
  if (error.line > 0 && error.line <= all.size())
    message = msg("{} (in {})", message, quote(trim(all[error.line - 1]), longest_quotation));
  const std::vector<std::string> remedies = error.names_remedy
                                                ? std::vector<std::string>()
                                                : options_that_read(text, error.line, options);
  if (!remedies.empty()) {
    message = msg("{}; the file can be read with {}, and 'bulls analyze --parse' shows how",
                  message, joined({remedies.begin(), remedies.end()}, msg(", or with ")));
  }
  if (!error.names_remedy && options.patterns.empty() &&
      text.find("# bulls game") == std::string::npos)
    message = msg("{}; to say what the lines mean, give --pattern, as in {}", message,
                  "--pattern 'tried {guess}, got {answer}'");
  return bad_input(message).at(error.line > 0 ? lines.place(error.line) : lines.name());
}

bool has_a_secret(const Rules& rules, const std::vector<Turn>& turns) try {
  const auto occurs = [&](const Turn& turn) { return can_occur(rules, turn); };
  return std::ranges::all_of(turns, occurs) &&
         Position(rules, turns, Deadline::in(1)).count().value > 0;
} catch (const Error&) {
  return false;
}

// Some programs make a cow of every guessed copy of a symbol that the secret has.
bool counts_every_copy(const RecordedGame& game) {
  constexpr std::uint64_t most_secrets = 1 << 16;
  const Rules& rules = game.rules();
  const auto fits_by_copies = [&](Code secret) {
    return std::ranges::all_of(game.turns, [&](const Turn& turn) {
      std::size_t present = 0;
      for (std::size_t p = 0; p < rules.length; ++p) {
        bool is_held = false;
        for (std::size_t q = 0; q < rules.length; ++q) is_held |= secret[q] == turn.guess[p];
        present += is_held ? 1 : 0;
      }
      return score(rules, secret, turn.guess).bulls == turn.answer.bulls &&
             present == turn.answer.bulls + turn.answer.cows;
    });
  };
  return rules.secret_count() <= most_secrets &&
         std::ranges::any_of(possible_secrets(rules), fits_by_copies);
}

std::optional<Message> remedy_for_contradiction(const RecordedGame& game) {
  for (std::size_t order = 1;
       order < count_order_names.size() && game.has_unnamed_counts && game.is_won(); ++order) {
    std::vector<Turn> turns = game.turns;
    constexpr Answer impossible_answer{max_length + 1, 0};
    for (Turn& turn : turns)
      turn.answer =
          answer_in_order(static_cast<CountOrder>(order), turn.answer.bulls, turn.answer.cows)
              .value_or(impossible_answer);
    if (has_a_secret(game.rules(), turns))
      return msg("the answers fit {}", "--counts " + std::string(count_order_names.at(order)));
  }
  if (counts_every_copy(game))
    return msg(
        "the answers fit a program that makes a cow of every guessed copy of a symbol, which is "
        "another game");
  return std::nullopt;
}

}  // namespace

void import_games(LineReader& lines, const ReadOptions& options, const GameVisitor& visit) try {
  if (lines.starts_with("SQLite format 3"))
    throw LineError{0, msg("this is a database; 'bulls archive export' writes its games as text"),
                    true};
  lines.keep_copy(most_bytes_tried);
  read_any_layout(lines, options, visit);
} catch (const LineError& error) {
  throw explained(error, lines, options);
}

Position position_of(const RecordedGame& game, const LineReader& lines,
                     std::optional<Deadline> deadline) try {
  return deadline ? Position(game.rules(), game.turns, *deadline)
                  : Position(game.rules(), game.turns);
} catch (const Error& error) {
  if (error.failure() != Failure::no) throw;
  const std::optional<Message> remedy = remedy_for_contradiction(game);
  throw Error(Failure::no, remedy ? msg("{}; {}", error.message(), *remedy) : error.message())
      .at(game.place(lines));
}

}  // namespace bulls
