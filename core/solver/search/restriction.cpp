#include "core/solver/search/restriction.hpp"

namespace bulls {

Restriction::Restriction(const Variant& variant, std::span<const Turn> turns) {
  if (!applies_to(variant)) return;
  if (variant.guess_policy == GuessPolicy::hints) hints_.emplace();
  for (const Turn& turn : turns) *this = after(variant, turn);
}

Restriction Restriction::after(const Variant& variant, const Turn& turn) const {
  Restriction next = *this;
  next.last_turn_ = turn;
  if (next.hints_) {
    next.hints_->add(variant.rules, turn);
  } else {
    // The answer need not be in the key, since it is that of every secret in the set.
    next.fitted_.add(turn.answer.has_colors() ? SetKey::Fact::fits_colours : SetKey::Fact::fits,
                     turn.guess.bits() >> Code::shift(max_length - 1));
  }
  return next;
}

SetKey Restriction::key() const {
  SetKey key = fitted_;
  if (!hints_) return key;
  // The symbols of the greens are those of every secret in the set.
  key.add(SetKey::Fact::greens, hints_->green_positions());
  for (std::uint64_t rest = hints_->symbols(); rest != 0; rest &= rest - 1) {
    const auto symbol = static_cast<Symbol>(std::countr_zero(rest));
    key.add(SetKey::Fact::copies, hints_->copies_of(symbol) * max_symbols + symbol);
  }
  return key;
}

SetKey Restriction::key_of(const Rules& rules, std::span<const Code> secrets) const {
  if (follows_from(rules, secrets)) return canonical_key(rules, secrets);
  SetKey whole = key();
  for (const Code secret : secrets) whole.add(secret);
  return whole;
}

Symmetry Restriction::symmetry_of(const Rules& rules, std::span<const Code> secrets,
                                  Deadline deadline) const {
  return follows_from(rules, secrets) ? Symmetry(rules, secrets, deadline) : Symmetry::none(rules);
}

// If the hints are just what the secrets have in common, whatever maps the secrets maps them too.
bool Restriction::follows_from(const Rules& rules, std::span<const Code> secrets) const {
  if (!hints_) return fitted_ == SetKey{};
  return rules.has_symmetries() && *hints_ == Hints::common_to(rules, secrets);
}

}  // namespace bulls
