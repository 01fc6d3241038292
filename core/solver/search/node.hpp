#pragma once

#include <memory>
#include <optional>

#include "core/solver/search/engine.hpp"
#include "core/solver/search/survey.hpp"

namespace bulls {

struct BestGuess {
  Code guess;
  Total total;
};

// What all the nodes of one search share.
struct SearchContext {
  Engine& engine;
  SearchWidth width;
  Deadline deadline;
  Restriction restriction = {};  // At the root.
};

class Node;
using Nodes = std::vector<std::unique_ptr<Node>>;

// A set of secrets in the search, with all that has been found out about it. How it looks one guess
// ahead is left to its two kinds: by multisets where the rules allow, or else in an answer table.
// The steps are those of search.cpp.
class Node {
 public:
  Node(const SearchContext& context, std::size_t size, GuessesLeft guesses, Total lower_bound)
      : left(guesses), bound{lower_bound}, context_(&context), size_(size) {}
  virtual ~Node() = default;
  Node(Node&&) = default;

  [[nodiscard]] std::size_t size() const { return size_; }
  // In rising order.
  virtual void list_secrets(std::vector<Code>& secrets) const = 0;
  [[nodiscard]] std::vector<Code> secrets() const;

  [[nodiscard]] virtual const Restriction& restriction() const { return context_->restriction; }

  // Gives it its key, and what the transposition table knows of it. False if that is nothing.
  bool recall();
  void remember() const;

  // For step 2: a guess that is cheap to find and likely to be good, if its bound is below `limit`.
  virtual std::optional<BoundedGuess> promising_guess(Total limit) = 0;
  // For steps 3 and 15: makes or widens its survey, and takes a bound from it. If only the least
  // bound is wanted, the survey may stop short of `horizon`.
  virtual void survey_to(Total horizon, bool wants_only_least) = 0;
  // For step 6: gets ready for so many guesses, and afterwards frees what that took.
  virtual void prepare(std::size_t /*guesses*/) {}
  virtual void release() {}
  // Steps 11 to 13. Returns the guess's lower bound. If that is below `limit`, it also gives the
  // parts whose bounds are not yet exact. Threads may call it at once.
  virtual Total bound_parts(const BoundedGuess& guess, Total limit, Nodes& parts) const = 0;

  GuessesLeft left;
  Bound bound;
  std::uint32_t depth = 0;              // Guesses since the start of the search.
  std::optional<TranspositionKey> key;  // It has one once it has been looked up.
  std::unique_ptr<Survey> survey;

 protected:
  [[nodiscard]] const SearchContext& context() const { return *context_; }
  [[nodiscard]] Engine& engine() const { return context_->engine; }

 private:
  const SearchContext* context_;
  std::size_t size_;
};

// Makes the first node of each search of one set, and keeps the table that they share.
class RootMaker {
 public:
  virtual ~RootMaker() = default;
  virtual std::unique_ptr<Node> make(const SearchContext& context, GuessesLeft left,
                                     std::size_t reach, Total lower_bound) = 0;
};

// Nothing if its table would take too much memory.
std::unique_ptr<RootMaker> roots_by_multiset(Engine& engine, std::span<const Code> secrets,
                                             Deadline deadline);
// The first so many `guesses` are the `secrets`.
std::unique_ptr<RootMaker> roots_by_table(Engine& engine, std::vector<Code> guesses,
                                          std::size_t secrets);

}  // namespace bulls
