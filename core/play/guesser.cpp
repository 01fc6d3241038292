#include "core/play/guesser.hpp"

#include <algorithm>

#include "core/notation/turns.hpp"
#include "core/rules/scoring.hpp"
#include "core/rules/unlisted_words.hpp"
#include "core/support/error.hpp"
#include "core/support/text.hpp"

namespace bulls {

Guesser::Guesser(const GameTerms& terms, const Spelling& spelling, double seconds)
    : terms_(terms),
      notation_(terms.rules_as_played(), spelling),
      seconds_(seconds),
      sheet_(Mode::play, terms, {}),
      position_(notation_.rules(), {}, Deadline::in(seconds)),
      counts_{position_.count()} {}

void Guesser::answer(Code guess, std::string_view text) {
  if (conflict_) throw Error(Failure::no, *conflict_);
  // `B=1 C=2` is an answer, and has no guess in it.
  const std::size_t equals = text.find('=');
  const bool has_one_equals =
      equals != std::string_view::npos && text.find('=', equals + 1) == std::string_view::npos;
  const std::string name = notation_.fold_line(text.substr(0, equals));
  if (has_one_equals && (lexemes_of(tokenize(name)).size() != 1 ||
                         std::ranges::any_of(name, is_digit) || notation_.parse_plain(name))) {
    guess = notation_.parse_guess(text.substr(0, equals));
    if (terms_.guess_policy != GuessPolicy::any) {
      try {
        require_guess_of_these_rules(notation_, guess);
      } catch (const Error& error) {
        throw bad_input(msg("{}; --rules chooses another game, and --free-guesses allows any guess",
                            error.message()));
      }
    }
    text.remove_prefix(equals + 1);
  }
  if (replies_.size() == max_turns) throw too_many_turns();
  refused_ = read_reply(guess, text);
  add(*refused_);
  refused_.reset();
}

void Guesser::start_from(std::span<const Turn> turns) {
  for (const Turn& turn : turns) add({turn, certain(turn.answer)});
}

void Guesser::skip(Code guess) {
  if (conflict_) throw Error(Failure::no, *conflict_);
  const auto is_left = [&](Code secret) {
    return secret != guess && std::ranges::count(skipped_, secret) == 0;
  };
  if (position_.is_listed() && std::ranges::none_of(position_.secrets(), is_left))
    throw bad_input(
        msg("no other secret fits the answers, so there is no other guess to give; "
            "check the answers, or the list of words"));
  skipped_.push_back(guess);
}

std::vector<Message> Guesser::remarks() const {
  const std::span<const Turn> turns = sheet_.turns;
  if (turns.empty()) return {};
  std::vector<Message> all;
  if (const auto remark = remark_on_guess(terms(), turns.back().guess)) all.push_back(*remark);
  if (const auto remark = remark_on_secrets(terms());
      remark && widened_to_fit(terms_, turns.first(turns.size() - 1)).rules != position_.rules())
    all.push_back(*remark);
  return all;
}

void Guesser::edit(std::string_view text) {
  const std::size_t last = replies_.size() + (refused_ ? 1 : 0);
  if (last == 0) throw bad_input(msg("there is no answer to correct yet"));
  const std::size_t blank = std::min(text.find_first_of(blanks), text.size());
  const std::size_t number = parse_number<std::size_t>(text.substr(0, blank)).value_or(0);
  if (number < 1 || number > last || blank == text.size())
    throw bad_input(msg("give a turn from 1 to {}, then its answer, as in ':edit 1 {}'", last,
                        notation_.example_answer()));
  Reply& reply = number > replies_.size() && refused_ ? *refused_ : replies_[number - 1];
  const Reply corrected = read_reply(reply.turn.guess, trim(text.substr(blank)));
  if (number > replies_.size()) {
    replies_.push_back(corrected);
    refused_.reset();
  } else {
    reply = corrected;
  }
  // No turn can follow a win.
  if (notation_.rules().is_win(corrected.turn.answer)) {
    replies_.resize(number);
    refused_.reset();
  }
  replay();
  if (!refused_ || conflict_) return;
  try {
    add(*refused_);
    refused_.reset();
  } catch (const Error&) {
    // It is still refused.
  }
}

void Guesser::undo() {
  if (replies_.empty()) throw bad_input(msg("there is nothing to undo"));
  replies_.pop_back();
  refused_.reset();
  replay();
}

std::vector<Guesser::WrongAnswer> Guesser::wrong_answers(Code secret) const {
  std::vector<Turn> turns = sheet_.turns;
  if (refused_) turns.push_back(refused_->turn);
  std::vector<WrongAnswer> wrong;
  for (std::size_t i = 0; i < turns.size(); ++i) {
    const Turn& turn = turns[i];
    if (fits(notation_.rules(), secret, turn)) continue;
    wrong.push_back({i + 1, turn, score(notation_.rules(), secret, turn.guess, turn.answer.kind)});
  }
  return wrong;
}

Guesser::Reply Guesser::read_reply(Code guess, std::string_view text) const {
  const WrittenAnswer written = parse_answer(text, style_of(notation_));
  // The earlier answers may show what this one means.
  std::vector<WrittenTurn> turns;
  if (written.readings.size() > 1) {
    for (const Reply& reply : replies_) turns.push_back({reply.turn.guess, reply.written});
  }
  turns.push_back({guess, written});
  return {settle_turns(notation_, turns).back(), written};
}

void Guesser::add(const Reply& reply) {
  std::vector<Turn> turns = sheet_.turns;
  turns.push_back(reply.turn);
  if (const GameTerms terms = widened_to_fit(terms_, turns); terms.rules != position_.rules()) {
    static_cast<void>(Position(terms.rules, turns));  // It throws if even so no word fits.
    replies_.push_back(reply);
    return replay();
  }
  position_ = position_.then(reply.turn, Deadline::in(seconds_));
  replies_.push_back(reply);
  note(reply.turn);
}

void Guesser::note(const Turn& turn) {
  sheet_.turns.push_back(turn);
  sheet_.notebook.learn(turn);
  counts_.push_back(conflict_ ? SecretCount{} : position_.count());
}

// The notebook starts afresh too, as it may hold what a wrong answer taught it.
void Guesser::replay() {
  std::vector<Turn> turns(replies_.size());
  std::ranges::transform(replies_, turns.begin(), &Reply::turn);
  sheet_ = Game(Mode::play, widened_to_fit(terms_, turns), {});
  position_ = Position(sheet_.rules(), {}, Deadline::in(seconds_));
  counts_ = {position_.count()};
  conflict_.reset();
  for (const Reply& reply : replies_) {
    try {
      if (!conflict_) position_ = position_.then(reply.turn, Deadline::in(seconds_));
    } catch (const Error& error) {
      conflict_ = error.message();
    }
    note(reply.turn);
  }
}

}  // namespace bulls
