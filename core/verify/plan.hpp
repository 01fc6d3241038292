#pragma once

// A strategy read from a file. This folder checks claims made by the solver or anyone else, so it
// uses the rules and nothing of the solver.

#include <map>
#include <optional>
#include <tuple>
#include <vector>

#include "core/rules/guess_counts.hpp"
#include "core/rules/notation.hpp"

namespace bulls {

class Plan {
 public:
  using Place = std::size_t;  // A position, known by the turns that lead to it.
  static constexpr Place opening = 0;

  Plan(Notation notation, Among allowed)
      : notation_(std::move(notation)), allowed_(allowed), nodes_(1) {}

  [[nodiscard]] const Notation& notation() const { return notation_; }

  Place after(Place place, const Turn& turn);
  // Throws if the guess is illegal, or the position already has one.
  void set_guess(Place place, Code guess);

  struct Verdict {
    std::vector<Turn> start;  // A strategy may begin in mid-game.
    GuessCounts counts;
    std::size_t unused_positions = 0;
    Among among = Among::candidates;  // The narrowest that covers the guesses played.
  };
  // Plays against every secret. Throws at the first for which there is no guess.
  [[nodiscard]] Verdict replay() const;

 private:
  struct Node {
    Place parent = opening;
    Turn turn;
    std::optional<Code> guess;
  };

  [[nodiscard]] std::vector<Turn> turns_to(Place place) const;
  [[nodiscard]] Message describe(std::span<const Turn> turns) const;

  Notation notation_;
  Among allowed_;
  std::vector<Node> nodes_;
  std::map<std::tuple<Place, Code, std::uint32_t>, Place> edges_;
};

}  // namespace bulls
