#pragma once

// Random small questions for the solver, and random ways of having it answer them.

#include <algorithm>

#include "tests/solver/naive.hpp"

namespace bulls {

struct Trial {
  Variant variant;
  SolverOptions options;
  Position position;

  [[nodiscard]] GuessesLeft left() const {
    return options.max_guesses ? GuessesLeft(*options.max_guesses - position.turns().size())
                               : GuessesLeft();
  }
  [[nodiscard]] Total least() const {
    return NaiveSolver(variant).least(position.secrets(), left());
  }

  // Also checks that the strategy keeps to the variant and the limit.
  [[nodiscard]] Total total_of(const Guesses& guesses) const {
    walk(variant.answer_kind, position, guesses, [&](const Step& step) {
      RC_ASSERT(narrowest_policy(variant.rules, step.guess, step.turns) <= variant.guess_policy);
      RC_ASSERT(left().allow(step.depth + 1));
    });
    return static_cast<Total>(count_guesses(variant.answer_kind, position, guesses).total());
  }
};

inline Trial any_trial(Dice& dice) {
  const std::vector<std::string_view> names{
      "1x9",          "2x5",          "3x3", "3x4",        "4x3",          "3x5-distinct",
      "4x4-distinct", "4x2",          "5x2", "7x2",        "2x10-nozero",  "2x10-distinct-nozero",
      "2x12",         "2x6-distinct", "6x2", "4x3-nozero", "4x5-distinct", "5x3"};
  const Rules rules = parse_rules(names[dice.between(0, names.size() - 1)]);
  const Variant variant{rules, dice.guess_policy(), dice.answer_kind()};
  // The naive search takes time with the number of guesses. Answers of one count split a set so
  // slowly that it meets nearly every subset, as does the real search when it has no memory.
  const bool has_one_count = type_of(variant.answer_kind).has_one_count();
  const std::size_t usual = variant.guesses().count() > 200 ? 12 : 36;
  const std::size_t most = has_one_count ? 8 : usual;
  // A game may turn to colours midway, but one count is a matter of its rules.
  const AnswerKind so_far = has_one_count ? variant.answer_kind : AnswerKind::bulls_cows;
  Trial trial{variant, without_book(), dice.position(rules, most, so_far)};
  if (dice.between(0, 2) == 0)
    trial.options.max_guesses = trial.position.turns().size() + dice.between(1, 5);
  return trial;
}

// Each threshold that leaves a proof whole is either as usual, or low enough for a small set.
inline Resources any_resources(Dice& dice) {
  // The small budget leaves no room for answer tables, and little for transpositions.
  Resources resources{dice.between(1, 3), dice.between(0, 3) == 0 ? 1U << 12 : 1U << 28,
                      dice.between(0, kernel_names().size() - 1)};
  Thresholds& t = resources.thresholds;
  for (std::size_t* threshold :
       {&t.smallest_remembered, &t.scan_worth_recalling, &t.smallest_surveyed,
        &t.smallest_partly_scanned, &t.most_multisets_read, &t.fewest_for_class_scans,
        &t.smallest_scanned_class, &t.smallest_ordered, &t.shortlisted, &t.smallest_own_table,
        &t.fewest_for_own_table, &t.smallest_shared, &t.smallest_grown_in_parallel,
        &t.most_counted_in_bytes, &t.longest_guess_list, &t.smallest_symmetric, &t.secrets_a_job,
        &t.least_job_work, &t.most_opened_at_once}) {
    if (dice.between(0, 3) > 0) *threshold = dice.between(1, 6);
  }
  if (dice.between(0, 3) == 0) t.fewest_by_multiset = ~std::size_t{0};
  if (dice.coin()) t.instant_work = 0;
  if (dice.coin()) t.provable_work = 0;
  return resources;
}

}  // namespace bulls
