#pragma once

// The things that can be certain about a secret.

#include <span>
#include <vector>

#include "core/rules/rules.hpp"

namespace bulls {

struct Fact {
  // The most telling first.
  enum class Kind : std::uint8_t { absent, at, present, not_at };

  Kind kind;
  Symbol symbol;
  std::size_t position = 0;  // From 0.

  [[nodiscard]] bool has_position() const { return kind == Kind::at || kind == Kind::not_at; }
  [[nodiscard]] Fact opposite() const;
  [[nodiscard]] bool is_true_of(Code secret, const Rules& rules) const;
  // Whether nobody who knows this fact needs to be told `other`.
  [[nodiscard]] bool makes_plain(const Fact& other, const Rules& rules) const;

  friend bool operator==(const Fact&, const Fact&) = default;
};

inline constexpr std::array<std::string_view, 4> fact_names{"absent", "at", "present", "not-at"};

// All that is true of every one of `secrets`, in the order of the kinds.
std::vector<Fact> facts_common_to(const Rules& rules, std::span<const Code> secrets);
// What each answer shows on its face, with no thought of a word list or of the other turns.
std::vector<Fact> facts_shown_by(const Rules& rules, std::span<const Turn> turns);

}  // namespace bulls
