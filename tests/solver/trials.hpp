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
  [[nodiscard]] NaiveGuesses guesses() const { return {variant, position.turns()}; }
  [[nodiscard]] NaiveSolver naive(Objective objective = Objective::total) const {
    return NaiveSolver(variant, position.turns(), objective);
  }
  [[nodiscard]] Total least() const { return naive().least(position.secrets(), left()); }

  // Also checks that the strategy keeps to the variant and the limit.
  [[nodiscard]] Total total_of(const Guesses& guesses) const {
    walk(variant.answer_kind, position, guesses, [&](const Step& step) {
      RC_ASSERT(narrowest_policy(variant.rules, step.guess, step.turns) <= variant.guess_policy);
      RC_ASSERT(left().allow(step.depth + 1));
    });
    return static_cast<Total>(count_guesses(variant.answer_kind, position, guesses).total());
  }
};

inline Trial with_any_limit(Dice& dice, const Variant& variant, const Position& position) {
  Trial trial{variant, without_book(), position};
  if (dice.between(0, 2) == 0)
    trial.options.max_guesses = position.turns().size() + dice.between(1, 5);
  return trial;
}

inline Trial any_trial_of_codes(Dice& dice) {
  const std::vector<std::string_view> names{
      "1x9",          "2x5",          "3x3", "3x4",        "4x3",          "3x5-distinct",
      "4x4-distinct", "4x2",          "5x2", "7x2",        "2x10-nozero",  "2x10-distinct-nozero",
      "2x12",         "2x6-distinct", "6x2", "4x3-nozero", "4x5-distinct", "5x3"};
  const Rules rules = parse_rules(names[dice.between(0, names.size() - 1)]);
  if (dice.between(0, 4) == 0) {
    const Variant hard{rules, GuessPolicy::hints, AnswerKind::colours};
    const std::size_t most = rules.secret_count() > 100 ? 10 : 27;
    return with_any_limit(dice, hard, dice.position(rules, most, AnswerKind::colours));
  }
  const Variant variant{rules, dice.guess_policy(), dice.answer_kind()};
  // The naive search takes time with the number of guesses. Answers of one count split a set so
  // slowly that it meets nearly every subset, as does the real search when it has no memory.
  const bool has_one_count = type_of(variant.answer_kind).has_one_count();
  const std::size_t usual = variant.guesses().count() > 200 ? 12 : 36;
  const std::size_t most = has_one_count ? 8 : usual;
  // A game may turn to colours midway, but one count is a matter of its rules.
  const AnswerKind so_far = has_one_count ? variant.answer_kind : AnswerKind::bulls_cows;
  return with_any_limit(dice, variant, dice.position(rules, most, so_far));
}

// Words that differ in few letters make the hard rules bind.
inline Trial any_trial_of_words(Dice& dice) {
  const std::size_t length = dice.between(2, 6);
  const auto letter = [&, letters = dice.between(2, 9)] {
    return static_cast<char>('a' + dice.between(0, letters - 1));
  };
  Words words{std::vector<std::string>(dice.between(1, 16)),
              std::vector<std::string>(dice.between(0, 24))};
  std::string word(length, 'a');
  for (std::vector<std::string>* list : {&words.secrets, &words.guesses}) {
    for (std::string& each : *list) {
      for (std::size_t changes = dice.between(0, 3) == 0 ? 2 * length : 1; changes > 0; --changes)
        word[dice.between(0, length - 1)] = letter();
      each = word;
    }
  }
  const Rules rules = test_lists().make(length, false, words);
  const auto policy = static_cast<GuessPolicy>(dice.between(0, 3));
  const Variant variant{rules, policy,
                        policy == GuessPolicy::hints ? AnswerKind::colours : dice.answer_kind()};
  Position position(rules);
  const Code guess = rules.listed_guesses()[dice.between(0, rules.guess_count() - 1)];
  if (const Code secret = dice.secret(rules); secret != guess && dice.coin())
    position = position.then(variant.turn(secret, guess));
  return with_any_limit(dice, variant, position);
}

inline Trial any_trial(Dice& dice) {
  return dice.between(0, 3) == 0 ? any_trial_of_words(dice) : any_trial_of_codes(dice);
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
