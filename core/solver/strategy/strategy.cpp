#include "core/solver/strategy/strategy.hpp"

namespace bulls {
namespace {

class Walk {
 public:
  Walk(const Rules& rules, AnswerKind answer_kind, std::vector<Turn> turns,
       std::span<const Code> guesses, const std::function<void(const Step&)>& visit)
      : rules_(rules),
        answer_kind_(answer_kind),
        turns_(std::move(turns)),
        guesses_(guesses),
        visit_(visit) {}

  void enter(std::span<Code> secrets, std::size_t depth) {
    if (guesses_.empty() || depth > max_turns) throw incomplete();
    const Code guess = guesses_.front();
    guesses_ = guesses_.subspan(1);
    std::vector<PartView> parts;
    if (secrets.size() > 1 || secrets.front() != guess)
      parts = split_in_place(rules_, secrets, guess, answer_kind_);
    visit_({turns_, depth, secrets.size(), guess,
            parts.empty() || rules_.is_win(parts.back().answer)});
    for (const PartView& part : parts) {
      if (rules_.is_win(part.answer)) continue;
      turns_.push_back({guess, part.answer});
      enter(part.secrets, depth + 1);
      turns_.pop_back();
    }
    if (depth == 0 && !guesses_.empty()) throw incomplete();
  }

 private:
  static Error incomplete() { return bad_input(msg("the guesses do not make a whole strategy")); }

  const Rules& rules_;
  AnswerKind answer_kind_;
  std::vector<Turn> turns_;
  std::span<const Code> guesses_;
  const std::function<void(const Step&)>& visit_;
};

}  // namespace

void walk(AnswerKind answer_kind, const Position& start, const Guesses& guesses,
          const std::function<void(const Step&)>& visit) {
  Secrets secrets = start.secrets();
  Walk(start.rules(), answer_kind, start.turns(), guesses, visit).enter(secrets, 0);
}

GuessCounts count_guesses(AnswerKind answer_kind, const Position& start, const Guesses& guesses) {
  GuessCounts counts;
  walk(answer_kind, start, guesses, [&](const Step& step) {
    if (step.may_win) counts.add(start.is_won() ? 0 : step.depth + 1);
  });
  return counts;
}

}  // namespace bulls
