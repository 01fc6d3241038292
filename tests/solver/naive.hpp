#pragma once

#include <map>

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

// The definition of the least total: every guess, with no bound and no symmetry.
class NaiveSolver {
 public:
  explicit NaiveSolver(const Variant& variant, Objective objective = Objective::total)
      : variant_(variant), objective_(objective), all_(every_guess(variant)) {}

  Total least(const Secrets& secrets, GuessesLeft left = {}) {
    if (!left.allow(1)) return impossible;
    if (secrets.size() == 1) return cost_of_guess(left);
    const auto key = std::pair(secrets, left.allow(secrets.size() + 1) ? 0 : left.count());
    if (const auto known = known_.find(key); known != known_.end()) return known->second;
    Total best = impossible;
    for (const Code guess : variant_.guess_policy == GuessPolicy::candidates ? secrets : all_) {
      const std::vector<Part> parts = variant_.split(secrets, guess);
      if (parts.size() > 1) best = std::min(best, sum(parts, left));
    }
    return known_[key] = best;
  }

  Total with(const Secrets& secrets, Code guess, GuessesLeft left = {}) {
    return sum(variant_.split(secrets, guess), left);
  }

 private:
  // For the worst case, only the last guess that is allowed counts.
  [[nodiscard]] Total cost_of_guess(GuessesLeft left) const {
    return objective_ == Objective::total || !left.allow(2) ? 1 : 0;
  }

  Total sum(const std::vector<Part>& parts, GuessesLeft left) {
    Total total = 0;
    for (const Part& part : parts) {
      total += cost_of_guess(left) * static_cast<Total>(part.secrets.size());
      if (!variant_.rules.is_win(part.answer)) total += least(part.secrets, left.after_one());
    }
    return std::min(total, impossible);
  }

  Variant variant_;
  Objective objective_;
  Secrets all_;
  std::map<std::pair<Secrets, std::size_t>, Total> known_;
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
