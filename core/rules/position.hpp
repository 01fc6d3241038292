#pragma once

#include <span>
#include <vector>

#include "core/rules/secrets.hpp"

namespace bulls {

// Some turns, and the secrets that fit them, of which there is at least one. The secrets can only
// come from the turns, so whatever is known of the one holds for the other.
class Position {
 public:
  // Throws if the turns contradict each other, and names those at fault.
  explicit Position(const Rules& rules, std::vector<Turn> turns = {});

  [[nodiscard]] const Rules& rules() const { return rules_; }
  [[nodiscard]] const std::vector<Turn>& turns() const { return turns_; }
  [[nodiscard]] const Secrets& secrets() const { return secrets_; }
  [[nodiscard]] std::size_t size() const { return secrets_.size(); }
  [[nodiscard]] bool may_be(Code code) const;
  // No guess is left to make, so its total is 0.
  [[nodiscard]] bool is_won() const;

  // Throws as the constructor does.
  [[nodiscard]] Position then(const Turn& turn) const;
  // Where each answer to `guess` other than the win leads, in the order of `split`.
  [[nodiscard]] std::vector<Position> branches(Code guess, Level level) const;

 private:
  Position(const Position& before, const Turn& turn, Secrets secrets);

  Rules rules_;
  std::vector<Turn> turns_;
  Secrets secrets_;
};

}  // namespace bulls
