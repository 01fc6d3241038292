#pragma once

#include "core/rules/hints.hpp"
#include "core/rules/variant.hpp"
#include "core/solver/search/symmetry.hpp"

namespace bulls {

// What the turns so far ask of a guess in hard mode. With it, a set's total no longer depends on
// its secrets alone, so it has a say in the set's key and symmetries. A turn only ever adds to it:
// a subset has no guess that its set lacks, and so every bound from reach holds all the way down.
class Restriction {
 public:
  // Among candidates there is none, since the secrets left are the guesses. Without a list of words
  // that are never the secret, the consistent guesses are just the candidates.
  static bool applies_to(const Variant& variant) {
    return variant.guess_policy == GuessPolicy::hints ||
           (variant.guess_policy == GuessPolicy::consistent && !variant.rules.has_symmetries());
  }

  Restriction() = default;
  Restriction(const Variant& variant, std::span<const Turn> turns);
  [[nodiscard]] Restriction after(const Variant& variant, const Turn& turn) const;

  // Under `GuessPolicy::hints`, they are all that it asks.
  [[nodiscard]] const std::optional<Hints>& hints() const { return hints_; }
  [[nodiscard]] const Turn& last_turn() const { return last_turn_; }

  // Added to the key of a set's members, it tells the set apart from itself with other guesses.
  [[nodiscard]] SetKey key() const;
  // As `canonical_key` and `Symmetry`, but they map only what keeps the restriction too.
  [[nodiscard]] SetKey key_of(const Rules& rules, std::span<const Code> secrets) const;
  [[nodiscard]] Symmetry symmetry_of(const Rules& rules, std::span<const Code> secrets,
                                     Deadline deadline = {}) const;

 private:
  [[nodiscard]] bool follows_from(const Rules& rules, std::span<const Code> secrets) const;

  std::optional<Hints> hints_;
  SetKey fitted_;  // Of the turns that a guess must fit.
  Turn last_turn_;
};

}  // namespace bulls
