#pragma once

#include <cassert>
#include <cstdint>
#include <span>
#include <vector>

#include "core/rules/secrets.hpp"
#include "core/support/deadline.hpp"

namespace bulls {

// How many secrets are possible.
struct SecretCount {
  std::uint64_t value = 0;
  bool is_exact = true;

  // The time ran out before even an estimate.
  static constexpr SecretCount unknown() { return {0, false}; }
  friend bool operator==(SecretCount, SecretCount) = default;
};

// Some turns, and the secrets that fit them, of which there is at least one. The secrets can only
// come from the turns, so whatever is known of the one holds for the other.
//
// A position that was made against a deadline may have only a sample of them.
class Position {
 public:
  // Lists them all. Throws if they are over 2^24, or if the turns contradict each other, and then
  // names those at fault.
  explicit Position(const Rules& rules, std::vector<Turn> turns = {});
  // Lists them if that leaves most of the time for other work. Also throws if the deadline passes
  // before one is found.
  Position(const Rules& rules, std::vector<Turn> turns, Deadline deadline);

  [[nodiscard]] const Rules& rules() const { return rules_; }
  [[nodiscard]] const std::vector<Turn>& turns() const { return turns_; }
  [[nodiscard]] SecretCount count() const { return count_; }
  [[nodiscard]] bool is_listed() const { return is_listed_; }
  // All of them if they are listed. In rising order.
  [[nodiscard]] const Secrets& known_secrets() const { return secrets_; }
  [[nodiscard]] bool may_be(Code code) const;
  // No guess is left to make, so its total is 0.
  [[nodiscard]] bool is_won() const;
  // Throws as the constructors do.
  [[nodiscard]] Position then(const Turn& turn, Deadline deadline = {}) const;

  // The rest is for a listed position only.
  [[nodiscard]] const Secrets& secrets() const {
    assert(is_listed_);
    return secrets_;
  }
  [[nodiscard]] std::size_t size() const { return secrets().size(); }
  // Where each answer to `guess` other than the win leads, in the order of `split`.
  [[nodiscard]] std::vector<Position> branches(Code guess, AnswerKind answer_kind) const;

 private:
  Position(const Position& before, const Turn& turn, Secrets secrets);
  void look_for_secrets(Deadline deadline);

  Rules rules_;
  std::vector<Turn> turns_;
  Secrets secrets_;
  SecretCount count_;
  bool is_listed_ = true;
};

}  // namespace bulls
