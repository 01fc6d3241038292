#include "core/importer/importer.hpp"

#include "core/importer/dispatch.hpp"
#include "core/importer/suggestions.hpp"
#include "core/rules/scoring.hpp"

namespace bulls {
namespace {

// So much of a file is read again, to see which options would read it.
constexpr std::size_t most_bytes_tried = 1 << 20;

Error explained(const LineError& error, LineReader& lines, const ReadOptions& options) {
  constexpr std::size_t longest_quotation = 70;
  const std::string text = lines.copy();
  const std::vector<std::string_view> all = fields(text, '\n');
  Message message = error.cause;
  if (error.line > 0 && error.line <= all.size())
    message = msg("{} (in {})", message, quote(trim(all[error.line - 1]), longest_quotation));
  const std::vector<std::string> ways_out =
      error.has_way_out ? std::vector<std::string>() : options_that_read(text, error.line, options);
  if (!ways_out.empty()) {
    message = msg("{}; the file can be read with {}, and 'bulls analyze --parse' shows how",
                  message, joined({ways_out.begin(), ways_out.end()}, msg(", or with ")));
  }
  if (!error.has_way_out && options.patterns.empty() &&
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

std::optional<Message> mend_for_answers(const RecordedGame& game) {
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
  const std::optional<Message> mend = mend_for_answers(game);
  throw Error(Failure::no, mend ? msg("{}; {}", error.message(), *mend) : error.message())
      .at(game.place(lines));
}

}  // namespace bulls
