#pragma once

// A strategy read from a file. This folder checks claims made by the solver or anyone else, so it
// uses the rules and nothing of the solver.

#include <deque>
#include <optional>
#include <unordered_map>
#include <vector>

#include "core/rules/game_terms.hpp"
#include "core/rules/guess_counts.hpp"
#include "core/rules/notation.hpp"
#include "core/support/line_reader.hpp"

namespace bulls {

class StrategyTree {
 public:
  using Place = std::uint32_t;  // A position, known by the turns that lead to it.
  static constexpr Place opening = 0;

  StrategyTree(Notation notation, StatedPolicy allowed)
      : notation_(std::move(notation)), allowed_(allowed), nodes_(1) {}

  [[nodiscard]] const Notation& notation() const { return notation_; }

  // `line` is where the turn is first written; 0 if its answer need not be checked.
  Place after(Place place, const Turn& turn, std::size_t line = 0);
  // Throws if the guess is illegal, or the position already has one.
  void set_guess(Place place, Code guess);

  [[nodiscard]] std::optional<Code> guess_at(Place place) const { return nodes_[place].guess; }
  // Throws if the strategy has none.
  [[nodiscard]] Code guess_after(std::span<const Turn> turns) const;
  // The turns that lead to its first guess, since a strategy may begin in mid-game.
  [[nodiscard]] std::vector<Turn> start() const { return turns_to(first_place()); }
  // That of the answers to its guesses, which the name of its rules need not say.
  [[nodiscard]] AnswerKind answer_kind() const { return nodes_.back().turn.answer.kind; }

  struct Verdict {
    std::vector<Turn> start;
    GuessCounts counts;
    std::size_t unused_positions = 0;
    GuessPolicy guess_policy =
        GuessPolicy::candidates;  // The narrowest that covers the guesses played.
  };
  // Plays against every secret. Throws at the first for which there is no guess, and says where in
  // `lines`.
  [[nodiscard]] Verdict replay(const LineReader& lines) const;

 private:
  struct Node {
    Place parent = opening;
    std::uint32_t line = 0;
    Turn turn;
    std::optional<Code> guess;
  };
  struct Edge {
    Place from;
    std::uint32_t answer;
    Code guess;

    friend bool operator==(const Edge&, const Edge&) = default;
  };
  struct EdgeHash {
    std::size_t operator()(const Edge& edge) const noexcept;
  };

  [[nodiscard]] Place first_place() const;
  [[nodiscard]] Verdict play_all(std::vector<bool>& reached) const;
  [[nodiscard]] std::vector<Turn> turns_to(Place place) const;
  [[nodiscard]] Message describe(std::span<const Turn> turns) const;

  Notation notation_;
  StatedPolicy allowed_;
  std::deque<Node> nodes_;
  std::unordered_map<Edge, Place, EdgeHash> edges_;
};

}  // namespace bulls
