#include "cmd/solve/referee/match.hpp"

#include <algorithm>
#include <chrono>

#include "core/support/line_reader.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

// A bot that waits for a first line and one whose guess is stuck in a buffer are both just reading.
// The first answers an opening in CodinGame's protocol, and the second flushes as it exits.
Message why_no_first_guess(Child& bot, const MatchRules& rules) {
  constexpr double moment = 0.15;
  bot.record_in(nullptr);
  const bool is_plain = rules.protocol == Protocol::plain;
  if (is_plain) {
    for (const std::string& line : codingame_opening(rules.terms.rules)) bot.write_line(line);
  }
  const bool replies = is_plain && bot.read_line(moment).event == Child::Event::line;
  if (bot.has_unread_input())
    return msg(
        "no first guess came, and the bot is not reading; if it is slow to start, --first-timeout "
        "allows more, and it must flush each line");
  if (replies && bot.read_line(moment / 3).event != Child::Event::ended)
    return msg(
        "the bot waits for input before its first guess, as on CodinGame; use --protocol "
        "codingame");
  if (!is_plain)
    return msg(
        "no first guess came; does the bot flush its output after each line? --first-timeout "
        "allows more time");
  bot.close_input();
  if (!replies && bot.read_line(moment).event == Child::Event::line)
    return msg("its first guess came only as it ended; it must flush its output after each line");
  return msg(
      "the bot waits for input, and no first guess came; it must flush each line, or if it reads "
      "first, use --protocol codingame");
}

std::optional<Code> guess_in(const Notation& notation, std::string_view text) try {
  return notation.parse_guess(text);
} catch (const Error&) {
  return std::nullopt;
}

// These three give the likely cause of a bot's failure, and the flag for it. `is_new` says that the
// process was started for this game. It may be prodded, to see what it was waiting for.
Message why_silent(Child& bot, const MatchRules& rules, const Match& match,
                   std::string_view unfinished_line, bool is_new) {
  if (!unfinished_line.empty())
    return msg("it wrote {} and never ended the line; write a newline and flush",
               quote(unfinished_line));
  if (!match.turns.empty())
    return msg("no guess came after turn {}; --timeout allows more time", match.turns.size());
  return is_new ? why_no_first_guess(bot, rules)
                : msg("it did not start another game after its win; it must, or drop --reuse");
}

Message why_gone(Child& bot, const Match& match, bool is_new) {
  if (is_new || !match.turns.empty()) return bot.describe_end();
  return msg("{}; {}", bot.describe_end(),
             msg("it did not start another game after its win; it must, or drop --reuse"));
}

Message why_illegal(const MatchRules& rules, std::string_view line, const Message& objection) {
  const Notation& notation = rules.notation;
  if (const std::optional<Code> guess = guess_in(notation, line)) {
    if (rules.terms.is_hard() && notation.rules().is_guess(*guess)) return objection;
    if (notation.rules() != Rules{}) return msg("{}; --free-guesses allows it", objection);
    return msg("{}; --free-guesses allows it, and Codeforces 753C is --free-guesses --tries 7",
               objection);
  }
  const std::vector<std::string_view> pieces = words(line, " \t\r:=?!.,;()[]'\"");
  const auto is_guess = [&](std::string_view word) {
    return notation.parse_plain(word).has_value();
  };
  if (std::any_of(pieces.begin(), pieces.end(), is_guess))
    return msg(
        "it wrote {}, with words around the guess; write the guess alone, and other text to "
        "standard error",
        quote(line));
  return msg("{}; standard output is for guesses only, and --rules sets their form", objection);
}

std::string line_for(const MatchRules& rules, const Answer& answer) {
  if (rules.marks.empty()) return rules.notation.protocol_line(answer);
  std::string line;
  for (std::size_t p = 0; p < rules.terms.rules.length; ++p)
    line += rules.marks.at(answer.colors.is_green(p) ? 0 : (answer.colors.is_yellow(p) ? 1 : 2));
  return line;
}

}  // namespace

Match BotRunner::play(Code secret) {
  Match match{secret};
  Transcript transcript;
  const bool is_new = bot_ == nullptr;
  if (is_new) bot_ = std::make_unique<Child>(rules_.command);
  bot_->record_in(rules_.is_transcribed ? &transcript : nullptr);
  converse(match, is_new);
  if (!match.fault && !rules_.reuses) bot_->let_finish();
  if (match.fault && rules_.is_transcribed) bot_->catch_up();
  bot_->record_in(nullptr);
  if (match.fault || !rules_.reuses) bot_.reset();
  match.transcript = transcript.finish();
  return match;
}

void BotRunner::stop() {
  if (bot_) bot_->let_finish();
  bot_.reset();
}

void BotRunner::converse(Match& match, bool is_new) {
  const auto fail = [&](Fault fault, Message detail) {
    match.fault = fault;
    match.detail = std::move(detail);
  };
  const bool is_codingame = rules_.protocol == Protocol::codingame;
  if (is_codingame) {
    for (const std::string& line : codingame_opening(rules_.terms.rules)) bot_->write_line(line);
  }
  while (match.turns.size() < rules_.terms.tries.value()) {
    const bool is_start = is_new && match.turns.empty();
    const auto asked = std::chrono::steady_clock::now();
    const Child::Reading reading =
        bot_->read_line(is_start ? rules_.seconds_to_start : rules_.seconds_a_move);
    if (reading.event == Child::Event::timeout)
      return fail(Fault::timeout, why_silent(*bot_, rules_, match, reading.text, is_new));
    if (reading.event == Child::Event::ended)
      return fail(Fault::exit, why_gone(*bot_, match, is_new));
    if (reading.event == Child::Event::overlong)
      return fail(Fault::illegal, line_too_long().message());
    match.seconds.push_back(
        std::chrono::duration<float>(std::chrono::steady_clock::now() - asked).count());

    Code guess;
    try {
      guess = rules_.notation.parse_guess(reading.text);
      rules_.notation.require_allowed(rules_.terms.variant(), guess, match.turns);
    } catch (const Error& error) {
      return fail(Fault::illegal, why_illegal(rules_, reading.text, error.message()));
    }
    match.turns.push_back(rules_.terms.variant().turn(match.secret, guess));
    const bool wins = guess == match.secret;
    if (!wins || !is_codingame) bot_->write_line(line_for(rules_, match.turns.back().answer));
    if (wins) return;
  }
  fail(Fault::tries,
       msg_n("it did not win in {} try; --tries allows more",
             "it did not win in {} tries; --tries allows more", rules_.terms.tries.value()));
}

}  // namespace bulls
