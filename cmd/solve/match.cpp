#include "cmd/solve/match.hpp"

#include "cmd/solve/child.hpp"
#include "core/support/line_reader.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

Message explain_timeout(const Match& match, std::string_view unfinished_line) {
  if (!unfinished_line.empty())
    return msg("it wrote {} and never ended the line; write a newline and flush",
               quote(unfinished_line));
  if (match.turns.empty())
    return msg("no first guess came; does the bot flush its output after each line?");
  return msg("no guess came after turn {}", match.turns.size());
}

}  // namespace

Match play_match(const MatchRules& rules, Code secret) {
  const Notation& notation = rules.notation;
  Match match{secret, {}, std::nullopt, {}};
  const auto failed = [&](Fault fault, Message detail) {
    return Match{secret, match.turns, fault, std::move(detail)};
  };
  Child bot(rules.command);
  while (match.turns.size() < rules.tries) {
    const Child::Reading reading = bot.read_line(rules.seconds_a_move);
    if (reading.event == Child::Event::timeout)
      return failed(Fault::timeout, explain_timeout(match, reading.text));
    if (reading.event == Child::Event::ended) return failed(Fault::exit, bot.describe_end());
    if (reading.event == Child::Event::overlong)
      return failed(Fault::illegal, line_too_long().message());
    Code guess;
    try {
      guess = notation.parse_guess(reading.text);
      notation.require_allowed(rules.variant, guess, match.turns);
    } catch (const Error& error) {
      return failed(Fault::illegal, error.message());
    }
    match.turns.push_back(rules.variant.turn(secret, guess));
    bot.write_line(notation.protocol_line(match.turns.back().answer));
    if (guess == secret) {
      bot.let_finish();
      return match;
    }
  }
  return failed(Fault::tries,
                msg_n("it did not win in {} try", "it did not win in {} tries", rules.tries));
}

}  // namespace bulls
