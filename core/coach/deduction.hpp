#pragma once

// Finds what is certain, a step at a time. docs/architecture.md has the method.

#include "core/coach/argument.hpp"
#include "core/coach/secret_set.hpp"
#include "core/rules/position.hpp"
#include "core/support/deadline.hpp"

namespace bulls {

// A fact, which follows from the rules, the facts before it and some turns.
struct Inference {
  Fact fact;
  std::vector<std::size_t> turns;  // From 1, rising. None of them can be dropped.
  bool is_fewest = true;           // It is proved that no step takes fewer.
  // Its `uses` are places among the facts before it, of which none can be dropped either.
  Argument argument = {};
};

class Deduction {
 public:
  // `index` must outlive it. Throws `DeadlinePassed`, here and in `next`.
  Deduction(const SecretIndex& index, const Position& position, Deadline deadline = {});

  // Takes a fact as known, without a step. It must be certain.
  void assume(const Fact& fact);

  // All that is certain, less what is known or plain by now.
  [[nodiscard]] const std::vector<Fact>& unknown() const { return unknown_; }
  // In the order in which they became so.
  [[nodiscard]] const std::vector<Fact>& known() const { return known_; }
  [[nodiscard]] bool is_done() const { return unknown_.empty(); }
  // Nothing if it is done, or if every step takes more than `most_turns`.
  std::optional<Inference> next(std::size_t most_turns = max_turns);
  // The step to one of the unknown facts, whose turns need not be the fewest.
  Inference step_to(Fact fact) { return take(fact, rule_out_greedily(fact), false); }

  // Gives the step that one of those two has just returned its argument.
  void argue(Inference& step) const;
  // Whether that argument would need neither a supposition nor the word list. This is far quicker.
  [[nodiscard]] bool has_named_argument(const Inference& step) const;

 private:
  struct Clue {
    std::size_t number;
    SecretSet fitting;
  };
  using Chosen = std::vector<std::size_t>;  // Places in `clues_`.

  std::optional<Fact> find_step(std::size_t size, Chosen& chosen);
  bool rule_out(const SecretSet& objections, std::size_t size, Chosen& chosen,
                std::vector<bool> barred);
  [[nodiscard]] Chosen rule_out_greedily(const Fact& fact) const;
  [[nodiscard]] bool follows(const Fact& fact, const Chosen& chosen) const;
  Inference take(const Fact& fact, Chosen chosen, bool is_fewest);

  const SecretIndex& index_;
  std::vector<Turn> turns_;
  Deadline deadline_;
  std::vector<Fact> known_;
  std::vector<Clue> clues_;
  bool has_every_clue_ = true;
  std::vector<Fact> unknown_;
  SecretSet allowed_;  // By the facts known so far.
  Chosen last_chosen_;
  // The budget of the search is no time limit, so that the result never depends on the clock.
  std::int64_t clues_left_to_try_ = 2'000'000;
};

}  // namespace bulls
