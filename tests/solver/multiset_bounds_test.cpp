#include <algorithm>
#include <set>

#include "core/solver/search/engine.hpp"
#include "core/solver/search/multiset_bounds.hpp"
#include "core/solver/search/reach_scan.hpp"
#include "core/solver/search/survey.hpp"
#include "tests/solver/naive.hpp"

namespace bulls {
namespace {

// Rules with enough guesses for many blocks, and few enough to split a set by every one.
Variant any_grouped_variant(Dice& dice) {
  const std::vector<std::string_view> names{"1x9", "3x9", "4x6",          "4x6-nozero",
                                            "5x4", "6x3", "4x8-distinct", "4x8-distinct-nozero"};
  const Rules rules = parse_rules(names[dice.between(0, names.size() - 1)]);
  return {rules, rules.distinct || dice.coin() ? GuessPolicy::secrets : GuessPolicy::any};
}

Resources any_kernel(Dice& dice) {
  Resources resources;
  resources.kernels = dice.between(0, kernel_names().size() - 1);
  if (dice.coin()) resources.thresholds.most_counted_in_bytes = dice.between(1, 40);
  return resources;
}

std::vector<Row> some_rows(Dice& dice, std::span<const Row> rows) {
  const std::size_t one_in = dice.between(1, 8);
  std::vector<Row> some{rows.front()};
  std::copy_if(rows.begin() + 1, rows.end(), std::back_inserter(some),
               [&](Row) { return dice.between(1, one_in) == 1; });
  return some;
}

std::size_t plain_reach(const Variant& variant, const Secrets& secrets, Code guess) {
  return variant.split(secrets, guess).size() +
         (std::ranges::binary_search(secrets, guess) ? 1 : 0);
}

// A subset of a grouped table, which has all its cells, those of its multisets, or none.
struct GroupedTrial {
  explicit GroupedTrial(Dice& dice)
      : variant(any_grouped_variant(dice)),
        engine(variant, any_kernel(dice)),
        all(dice.position(variant.rules, dice.coin() ? 60 : 700).secrets()),
        table(engine.scorer, all, all.size(),
              engine.grouped_guesses.get(DeadSymbols(variant, all), {})),
        rows(some_rows(dice, table.whole().rows)) {
    const std::size_t whole = table.bytes_for(all.size());
    table.keep_cells_within(std::array{whole, whole - 1, std::size_t{0}}[dice.between(0, 2)]);
  }

  [[nodiscard]] Subset subset() const { return {&table, rows}; }

  Variant variant;
  Engine engine;
  Secrets all;
  AnswerTable table;
  std::vector<Row> rows;
};

void check_scan(const Variant& variant, const Subset& subset) {
  const Secrets secrets = subset.secrets();
  std::size_t greatest = 0;
  for (const Code guess : every_guess(variant))
    greatest = std::max(greatest, plain_reach(variant, secrets, guess));
  ReachScan scan(subset.format().greatest_reach_in(subset.size()));
  while (!scan.is_done()) {
    scan.advance(subset, scan.end_of_next_step(*subset.table), {});
    RC_ASSERT(scan.found() <= greatest);
    RC_ASSERT(scan.ceiling() >= greatest);
  }
}

// Of the guesses that the set's dead symbols make equal, it has only the lowest.
std::map<Code, Total> bounds_below(const GuessSurvey& survey, Total limit,
                                   const DeadSymbols& dead) {
  std::map<Code, Total> bounds;
  for (const BoundedGuess& bounded : survey.guesses_below(limit)) {
    if (dead.is_lowest_of_its_kind(bounded.guess)) bounds[bounded.guess] = bounded.lower_bound;
  }
  return bounds;
}

TEST_CASE("the groups hold one guess of each kind, with the symbols of their multisets") {
  for_random_cases([](Dice& dice) {
    const Variant variant = any_grouped_variant(dice);
    const Rules& rules = variant.rules;
    const DeadSymbols dead(variant, dice.position(rules, dice.between(1, 100)).secrets());
    GroupedGuesses grouped(dead, {});
    std::size_t next = 0;
    for (const GuessGroup& group : grouped.groups) {
      RC_ASSERT(group.first == next);
      for (; next < group.end; ++next) {
        std::multiset<Symbol> held;
        std::multiset<Symbol> named;
        for (std::size_t p = 0; p < rules.length; ++p) {
          held.insert(grouped.guesses[next][p]);
          named.insert(group.multiset[p]);
        }
        RC_ASSERT(held == named);
      }
    }
    RC_ASSERT(next == grouped.guesses.size());
    std::vector<Code> expected = every_guess(variant);
    std::erase_if(expected, [&](Code guess) { return !dead.is_lowest_of_its_kind(guess); });
    std::ranges::sort(grouped.guesses);
    RC_ASSERT(grouped.guesses == expected);
  });
}

TEST_CASE("a scan of grouped guesses has the greatest reach between its bounds at every step") {
  for_random_cases([](Dice& dice) {
    const GroupedTrial trial(dice);
    check_scan(trial.variant, trial.subset());
    const AnswerTable own = AnswerTable::for_subset(trial.subset(), {}, {});
    const std::vector<Row> rows = some_rows(dice, own.whole().rows);
    check_scan(trial.variant, {&own, rows});
  });
}

TEST_CASE("the leading guesses have the reach that they claim, and no other guess has as much") {
  std::size_t found = 0;
  for_random_cases([&](Dice& dice) {
    const GroupedTrial trial(dice);
    const Secrets secrets = trial.subset().secrets();
    const DeadSymbols dead(trial.variant, secrets);
    const LeadingGuesses leading = leading_guesses(trial.subset(), {});
    RC_ASSERT(std::ranges::is_sorted(leading.reach, std::greater<>()));
    std::map<Code, std::size_t> claimed;
    for (std::size_t i = 0; i < leading.guesses.size(); ++i)
      RC_ASSERT(claimed.emplace(leading.guesses[i], leading.reach[i]).second);
    std::map<Code, std::size_t> expected;
    for (const Code guess : every_guess(trial.variant)) {
      if (!dead.is_lowest_of_its_kind(guess) || std::ranges::binary_search(secrets, guess))
        continue;
      const std::size_t reach = plain_reach(trial.variant, secrets, guess);
      if (reach > leading.ceiling_of_rest) expected[guess] = reach;
    }
    RC_ASSERT(claimed == expected);
    found += claimed.size();
  });
  CHECK(found > 0);
}

TEST_CASE("a survey that passes over multisets misses no guess below its horizon") {
  for_random_cases([](Dice& dice) {
    const GroupedTrial trial(dice);
    const Secrets secrets = trial.subset().secrets();
    // Beyond this, a count in bytes may give a lower bound that is lower than its multiset's bound.
    RC_PRE(secrets.size() > 1U && secrets.size() <= 130U);
    const DeadSymbols dead(trial.variant, secrets);
    Secrets columns = secrets;
    std::ranges::set_difference(every_guess(trial.variant), secrets, std::back_inserter(columns));
    const AnswerTable plain(trial.engine.scorer, columns, secrets.size());
    const auto objective = static_cast<Objective>(dice.between(0, 2));
    const Costs costs(trial.engine.scorer.format, objective);
    const GuessesLeft left = objective == Objective::total && dice.coin()
                                 ? GuessesLeft()
                                 : GuessesLeft(dice.between(2, 5));
    ReachScan scan(plain.whole().format().greatest_reach_in(secrets.size()));
    scan.finish(plain.whole(), {});

    const GuessSurvey expected({plain.whole(), scan.ceiling(), left, impossible}, costs, {});
    GuessSurvey survey(
        {trial.subset(), scan.ceiling(), left, impossible, GuessSurvey::Extent::least}, costs, {});
    RC_ASSERT(survey.least_bound() == expected.least_bound());
    for (const Total above : {1, 3, 10, 1000}) {
      const Total limit = std::min(expected.least_bound() + above, impossible);
      survey.widen(limit, {});
      RC_ASSERT(bounds_below(survey, limit, dead) == bounds_below(expected, limit, dead));
    }
  });
}

TEST_CASE("grouping the guesses changes no strategy" * doctest::test_suite("proofs")) {
  for (const char* name : {"mastermind", "5x4", "4x7-distinct"}) {
    CAPTURE(std::string(name));
    const Rules rules = parse_rules(name);
    const auto strategy_with = [&](std::size_t fewest_grouped) {
      Resources resources;
      resources.thresholds.fewest_grouped = fewest_grouped;
      return Solver({rules}, without_book(), resources).strategy(Position(rules)).guesses;
    };
    CHECK(strategy_with(1) == strategy_with(~std::size_t{0}));
  }
}

}  // namespace
}  // namespace bulls
