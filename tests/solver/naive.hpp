#pragma once

#include <map>
#include <memory>

#include "core/rules/word_list.hpp"
#include "core/solver/search/limits.hpp"
#include "core/solver/solver.hpp"
#include "tests/helpers.hpp"

namespace bulls {

// In rising order, and listed apart from the solver's own way.
inline std::vector<Code> every_guess(const Variant& variant) {
  const Rules& rules = variant.rules;
  if (rules.words != nullptr) return rules.words->guesses;
  if (variant.guess_policy != GuessPolicy::any) return possible_secrets(rules);
  std::vector<Code> codes =
      possible_secrets({rules.length, rules.symbols + (rules.distinct ? 0 : 1), false, false});
  for (Code& code : codes) {
    for (std::size_t p = 0; p < rules.length; ++p) {
      if (code[p] == rules.symbols) code.set(p, hole);
    }
  }
  return codes;
}

// The guesses that are allowed after some turns, by the rules of the game and not the solver's.
class NaiveGuesses {
 public:
  NaiveGuesses(const Variant& variant, std::span<const Turn> turns)
      : variant_(variant), all_(std::make_shared<Secrets>(every_guess(variant))) {
    for (const Turn& turn : turns) *this = after(turn);
  }

  [[nodiscard]] NaiveGuesses after(const Turn& turn) const {
    if (!depend_on_turns()) return *this;
    NaiveGuesses next = *this;
    next.all_ = std::make_shared<Secrets>(*all_);
    std::erase_if(*next.all_, [&](Code guess) {
      return variant_.objection_to(guess, {&turn, 1}).has_value();
    });
    return next;
  }
  [[nodiscard]] Secrets in(const Secrets& secrets) const {
    return variant_.guess_policy == GuessPolicy::candidates ? secrets : *all_;
  }
  // What else than its secrets tells one position from another.
  [[nodiscard]] Secrets key() const { return depend_on_turns() ? *all_ : Secrets(); }

 private:
  [[nodiscard]] bool depend_on_turns() const {
    return variant_.guess_policy == GuessPolicy::consistent ||
           variant_.guess_policy == GuessPolicy::hints;
  }

  Variant variant_;
  std::shared_ptr<Secrets> all_;
};

// The definition of the least total: every guess, with no bound and no symmetry.
class NaiveSolver {
 public:
  // It is asked about sets of the secrets that fit the `turns`.
  explicit NaiveSolver(const Variant& variant, std::span<const Turn> turns = {},
                       Objective objective = Objective::total)
      : variant_(variant), objective_(objective), first_(variant, turns) {}

  Total least(const Secrets& secrets, GuessesLeft left = {}) {
    return least(secrets, first_, left);
  }
  Total with(const Secrets& secrets, Code guess, GuessesLeft left = {}) {
    return sum(variant_.split(secrets, guess), guess, first_, left);
  }

 private:
  Total least(const Secrets& secrets, const NaiveGuesses& guesses, GuessesLeft left) {
    if (!left.allow(1)) return impossible;
    if (secrets.size() == 1) return cost_of_guess(left);
    const Key key(secrets, guesses.key(), left.allow(secrets.size() + 1) ? 0 : left.count());
    if (const auto known = known_.find(key); known != known_.end()) return known->second;
    Total best = impossible;
    for (const Code guess : guesses.in(secrets)) {
      const std::vector<Part> parts = variant_.split(secrets, guess);
      if (parts.size() > 1) best = std::min(best, sum(parts, guess, guesses, left));
    }
    return known_[key] = best;
  }

  // For the worst case, only the last guess that is allowed counts.
  [[nodiscard]] Total cost_of_guess(GuessesLeft left) const {
    return objective_ == Objective::total || !left.allow(2) ? 1 : 0;
  }

  Total sum(const std::vector<Part>& parts, Code guess, const NaiveGuesses& guesses,
            GuessesLeft left) {
    Total total = 0;
    for (const auto& part : parts) {
      total += cost_of_guess(left) * static_cast<Total>(part.secrets.size());
      if (variant_.rules.is_win(part.answer)) continue;
      total += least(part.secrets,
                     part.secrets.size() > 1 ? guesses.after({guess, part.answer}) : guesses,
                     left.after_one());
    }
    return std::min(total, impossible);
  }

  using Key = std::tuple<Secrets, Secrets, std::size_t>;

  Variant variant_;
  Objective objective_;
  NaiveGuesses first_;
  std::map<Key, Total> known_;
};

inline SolverOptions without_book() {
  SolverOptions options;
  options.book = BookUse::none;
  return options;
}

inline Position position_after(const Rules& rules, std::string_view turns) {
  return Position(rules, turns_of(rules, turns));
}

}  // namespace bulls
