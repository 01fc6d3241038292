#pragma once

// Why a move was worse than the best, in terms that a person can act on.

#include "core/analysis/analysis.hpp"

namespace bulls {

enum class MoveFault {
  no_information,   // Every secret would have given the same answer.
  ignored_clue,     // It could not win, where the best guess could.
  settled_symbols,  // It spent more positions than the best guess on what was certain.
  gamble,           // It could win, where a probe splits the secrets better.
  uneven_split,     // None of those, but the best guess splits them better.
  deep_search,      // Its split looks no worse.
  too_slow,         // It wins fewer secrets within the tries left than the best guess does.
};
inline constexpr std::array<std::string_view, 7> move_fault_names{
    "no-information", "ignored-clue", "settled-symbols", "gamble",
    "uneven-split",   "deep-search",  "too-slow"};

// How many secrets give each answer to a guess, in the order of `split`.
struct SplitSizes {
  std::vector<std::pair<Answer, std::size_t>> parts;

  [[nodiscard]] std::size_t largest() const;
  // Summed over the secrets: how many are left after the answer.
  [[nodiscard]] std::uint64_t total_left() const;
};

struct Explanation {
  struct Objection {
    std::size_t number;  // Of an earlier turn, from 1.
    Turn turn;
    Answer would_have;  // Had this guess been the secret.
  };

  std::size_t number = 0;  // Of the turn, from 1.
  Move move;
  SplitSizes split;
  SplitSizes best_split;
  std::vector<Objection> objections;
  std::vector<Symbol> settled;    // Those of the guess known to be absent, or in that place.
  std::vector<MoveFault> faults;  // None for a best move.
};

// `before` has the secrets that the `earlier` turns left. If it is not listed, the splits are
// empty, and only an ignored clue is found.
Explanation explain(std::span<const Turn> earlier, const Position& before, const Move& move);

}  // namespace bulls
