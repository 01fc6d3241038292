#pragma once

// Why a fact holds, in steps that a person can check against the board.

#include <optional>
#include <vector>

#include "core/coach/facts.hpp"
#include "core/rules/types.hpp"

namespace bulls {

// The named arguments, in the order in which a person would find them. docs/coaching.md has each.
enum class Reason : std::uint8_t {
  nothing,
  no_bulls,
  colour,
  no_cows,
  count,
  only_place,
  only_symbol,
  compare,
  cover,
  word_list,
  suppose
};
inline constexpr std::array<std::string_view, 11> reason_names{
    "nothing",     "no-bulls", "colour", "no-cows",   "count",  "only-place",
    "only-symbol", "compare",  "cover",  "word-list", "suppose"};

// A statement about the secret. Facts are claims, and so are some things that no notebook holds.
struct Claim {
  enum class Kind : std::uint8_t {
    copies,     // The symbol appears more than `index` times.
    place,      // It is in position `index`, counted from 0.
    misplaced,  // It is present, but not in that position.
  };
  Kind kind;
  Symbol symbol;
  std::size_t index = 0;
  bool holds = true;

  static Claim of(const Fact& fact);
  [[nodiscard]] Claim opposite() const { return {kind, symbol, index, !holds}; }
  friend bool operator==(const Claim&, const Claim&) = default;
};

// Which count an argument uses. `definition` marks a step that holds by the meaning of its words,
// and `leading_zero` the rule against one.
enum class Count : std::uint8_t { none, total, bulls, cows, definition, leading_zero };

// One inference: what some turns say, with the `premises`, gives the `conclusion`.
struct Link {
  Reason reason;
  Count count = Count::none;
  std::vector<std::size_t> turns = {};  // From 1.
  std::vector<Claim> premises = {};
  std::optional<Claim> conclusion = std::nullopt;  // Nothing if they contradict each other.
  // For `suppose`: how the opposite of the conclusion leads to a contradiction. Empty if that takes
  // more cases than a person would follow.
  std::vector<Link> refutation = {};
  bool is_excess = false;  // For a count that is contradicted: by too many, and not by too few.

  friend bool operator==(const Link&, const Link&) = default;
};

// The links, with those of all their refutations.
std::size_t length_of(const std::vector<Link>& links);
// Rising, with those of all their refutations.
std::vector<std::size_t> turns_named_by(std::span<const Link> links);

struct Argument {
  Reason reason = Reason::suppose;     // That of its hardest link.
  std::vector<Link> links = {};        // The last one concludes the fact.
  std::vector<std::size_t> uses = {};  // Places among the facts that were known, from 0.
};

struct Conclusion {
  Fact fact;
  Argument argument;
};

// Whether one sentence can give the conclusions of both.
bool have_same_grounds(const Link& a, const Link& b);
// Whether they differ only in what their last links conclude.
bool is_one_argument(const Argument& a, const Argument& b);

}  // namespace bulls
