#pragma once

#include "core/solver/search/engine.hpp"
#include "core/solver/search/ordering.hpp"
#include "core/solver/search/partition.hpp"

namespace bulls {

struct BestGuess {
  Code guess;
  Total total;
};

// Branch and bound for one set of secrets. `limit` is a total that is of no interest unless beaten.
// Every call may throw `DeadlinePassed`.
class Search {
 public:
  // With a `width`, it tries only so many of the most promising guesses in each position.
  // If it has to take a sample of the guesses, `favourites` are among them.
  Search(Engine& engine, std::span<const Code> secrets, std::optional<std::size_t> width,
         Deadline deadline, std::span<const Code> favourites = {});

  // It takes a sample of the guesses by itself, if they are too many.
  [[nodiscard]] Breadth breadth() const { return breadth_; }

  // Among equals it takes the first in an order that depends on the set alone.
  std::optional<BestGuess> best_guess(GuessesLeft left, Total limit = impossible);

  // The total when `guess` comes first, or a lower bound that is at least `limit`.
  Total total_with(Code guess, GuessesLeft left, Total limit = impossible);

  // In order, one of each kind of first guess that might beat `limit`.
  std::vector<Contender> first_guesses(GuessesLeft left, Total limit = impossible);

 private:
  struct Node {
    Subset set;
    GuessesLeft left;
    std::size_t reach;  // No guess has more.
    Bound bound;
    std::optional<TranspositionKey> key = std::nullopt;
  };
  class Incumbent;

  AnswerTable first_table(std::span<const Code> secrets, std::span<const Code> favourites);
  void keep_cells();
  [[nodiscard]] Node root(GuessesLeft left) const;
  [[nodiscard]] std::vector<Contender> contenders(const Node& node, Total limit,
                                                  bool candidates_only) const;
  bool recall(Node& node);
  void look(Node& node);
  void deepen(Node& node, Total limit);
  std::optional<BestGuess> expand(Node node, Total limit);
  void try_guess(const Node& node, const Contender& contender, std::size_t place,
                 Incumbent& incumbent);
  void try_rest(Node node, std::vector<Contender> rest, Incumbent& incumbent);
  Total evaluate(const Node& node, const Partition& partition, Total limit);
  Total tighten(std::span<Node> parts, Total sum, Total limit);

  Engine& engine_;
  const Thresholds& thresholds_;
  Breadth breadth_;
  Deadline deadline_;
  AnswerTable table_;
};

}  // namespace bulls
