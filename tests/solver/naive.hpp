#pragma once

#include <map>

#include "core/solver/solver.hpp"
#include "tests/helpers.hpp"

namespace bulls {

// The definition of the least total: every guess, with no bound and no symmetry.
class NaiveSolver {
 public:
  NaiveSolver(const Rules& rules, const SolverOptions& options)
      : rules_(rules), options_(options), all_(possible_secrets(rules)) {}

  Total least(const Secrets& secrets, std::size_t left) {
    if (left == 0) return impossible;
    if (secrets.size() == 1) return 1;
    const auto key = std::pair(secrets, left);
    if (const auto known = known_.find(key); known != known_.end()) return known->second;
    Total best = impossible;
    for (const Code guess : options_.candidates_only ? secrets : all_) {
      const std::vector<Part> parts = split(rules_, secrets, guess, options_.level);
      if (parts.size() > 1) best = std::min(best, sum(parts, left));
    }
    return known_[key] = best;
  }

  Total with(const Secrets& secrets, Code guess, std::size_t left) {
    return sum(split(rules_, secrets, guess, options_.level), left);
  }

 private:
  Total sum(const std::vector<Part>& parts, std::size_t left) {
    Total total = 0;
    for (const Part& part : parts) {
      total += static_cast<Total>(part.secrets.size());
      if (!rules_.is_win(part.answer))
        total += least(part.secrets, left == unlimited ? left : left - 1);
    }
    return std::min(total, impossible);
  }

  Rules rules_;
  SolverOptions options_;
  Secrets all_;
  std::map<std::pair<Secrets, std::size_t>, Total> known_;
};

inline SolverOptions without_book(Level level = Level::normal) {
  SolverOptions options;
  options.level = level;
  options.book = BookUse::none;
  return options;
}

inline Position position_after(const Rules& rules, std::string_view turns) {
  return Position::after(rules, turns_of(rules, turns));
}

}  // namespace bulls
