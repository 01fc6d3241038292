#include "cmd/solve/referee/match.hpp"

#include <chrono>

#include "cmd/solve/referee/verdicts.hpp"
#include "core/support/line_reader.hpp"

namespace bulls {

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
    if (!wins || !is_codingame)
      bot_->write_line(rules_.notation.protocol_line(match.turns.back().answer));
    if (wins) return;
  }
  fail(Fault::tries,
       msg_n("it did not win in {} try; --tries allows more",
             "it did not win in {} tries; --tries allows more", rules_.terms.tries.value()));
}

}  // namespace bulls
