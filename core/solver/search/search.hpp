#pragma once

#include "core/solver/search/engine.hpp"
#include "core/solver/search/node.hpp"

namespace bulls {

// Branch and bound for one set of secrets. `limit` is a total that is of no interest unless beaten.
// Every call may throw `DeadlinePassed`.
class Search {
 public:
  // With a `width`, it tries only so many of the most promising guesses in each position.
  // If it has to take a sample of the guesses, the `good_guesses` are among them.
  Search(Engine& engine, const AllowedGuesses& allowed, std::optional<std::size_t> width,
         Deadline deadline, std::span<const Code> good_guesses = {});
  Search(Engine& engine, const Position& position, std::optional<std::size_t> width,
         Deadline deadline, std::span<const Code> good_guesses = {})
      : Search(engine, engine.guesses_in(position), width, deadline, good_guesses) {}

  // It takes a sample of the guesses by itself, if they are too many.
  [[nodiscard]] SearchWidth search_width() const { return context_.width; }

  // Nothing if no guess beats `limit`. Among equals it takes the first in an order that depends on
  // the set alone. A `shared_progress` is told of the totals found and of the guesses tried.
  std::optional<BestGuess> best_guess(GuessesLeft left, Total limit = impossible,
                                      SharedProgress* shared_progress = nullptr);

  // The total when `guess` comes first, or a lower bound that is at least `limit`.
  Total total_with(Code guess, GuessesLeft left, Total limit = impossible);

  // In order, one of each kind of first guess that might beat `limit`.
  std::vector<BoundedGuess> first_guesses(GuessesLeft left, Total limit = impossible);

 private:
  // Settles which guesses the search may try, and how it looks at them.
  std::unique_ptr<RootMaker> choose_guesses(const AllowedGuesses& allowed,
                                            std::span<const Code> good_guesses);
  std::unique_ptr<Node> root(GuessesLeft left);

  SearchContext context_;
  std::size_t size_;
  std::unique_ptr<RootMaker> roots_;
};

// Throws unless the cost that a search has proved is that of the strategy found. Every build checks
// this, since a fault of the program or of the machine must never pass for a proof.
void require_agreement(Total proved, Total found);

}  // namespace bulls
