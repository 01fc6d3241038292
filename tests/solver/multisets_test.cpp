// Each bound of the search by multisets, held against brute force.

#include <algorithm>
#include <numeric>
#include <set>

#include "core/solver/search/multiset_survey.hpp"
#include "tests/solver/naive.hpp"

namespace bulls {
namespace {

// Each length and kind of rules, with few enough guesses to split a set by every one.
Variant any_multiset_variant(Dice& dice) {
  const std::vector<std::string_view> names{
      "4x3", "4x6",          "4x6-nozero", "4x8-distinct", "4x8-distinct-nozero",
      "5x4", "5x6-distinct", "5x4-nozero", "6x3",          "6x6-distinct"};
  const Rules rules = parse_rules(names[dice.between(0, names.size() - 1)]);
  return {rules, rules.symbols * rules.length > 24 || dice.coin() ? GuessPolicy::secrets
                                                                  : GuessPolicy::any};
}

Resources any_kernel(Dice& dice) {
  Resources resources;
  resources.kernels = dice.between(0, kernel_names().size() - 1);
  resources.thresholds.most_multisets_read = ~std::size_t{0};
  resources.thresholds.fewest_for_class_scans = dice.between(1, 12);
  resources.thresholds.smallest_scanned_class = dice.between(1, 12);
  return resources;
}

Secrets some_of(Dice& dice, const Secrets& secrets) {
  const std::size_t one_in = dice.between(1, 6);
  Secrets some{secrets.front()};
  std::copy_if(secrets.begin() + 1, secrets.end(), std::back_inserter(some),
               [&](Code) { return dice.between(1, one_in) == 1; });
  return some;
}

std::size_t plain_reach(const Rules& rules, std::span<const Code> secrets, Code guess) {
  std::uint64_t seen = 0;
  std::size_t wins = 0;
  for (const Code secret : secrets) {
    const Answer answer = score(rules, secret, guess);
    seen |= std::uint64_t{1} << (8 * answer.bulls + answer.cows);
    wins += secret == guess ? 1U : 0U;
  }
  return static_cast<std::size_t>(std::popcount(seen)) + wins;
}

std::size_t plain_reach(const Rules& rules, std::span<const Code> secrets,
                        std::span<const Code> guesses) {
  std::size_t greatest = 0;
  for (const Code guess : guesses)
    greatest = std::max(greatest, plain_reach(rules, secrets, guess));
  return greatest;
}

std::vector<Code> arrangements_of(const GuessMultiset& multiset, std::size_t length) {
  std::vector<Code> guesses(multiset.arrangements);
  for (std::size_t i = 0; i < guesses.size(); ++i) guesses[i] = multiset.guess(i, length);
  return guesses;
}

TEST_CASE("the multisets hold every guess once, but for those that dead symbols make equal") {
  for_random_cases([](Dice& dice) {
    const Variant variant = any_multiset_variant(dice);
    const Rules& rules = variant.rules;
    const DeadSymbols dead(variant, dice.position(rules, dice.between(1, 100)).secrets());
    MultisetCache cache(0);
    const auto list = cache.list_for(dead, {});
    std::set<Code> listed;
    for (const GuessMultiset* multiset : list->columns) {
      for (const Code guess : arrangements_of(*multiset, rules.length)) {
        RC_ASSERT(&list->of(guess, rules.length) == multiset);
        RC_ASSERT(listed.insert(guess).second);
      }
    }
    std::size_t allowed = 0;
    for (const Code guess : every_guess(variant)) {
      RC_ASSERT(listed.contains(guess) || !dead.is_lowest_of_its_kind(guess));
      allowed += listed.count(guess);
    }
    RC_ASSERT(allowed == listed.size());
  });
}

TEST_CASE("no class of any guess has more reach than the fixed ceilings") {
  for_random_cases([](Dice& dice) {
    const Variant variant = any_multiset_variant(dice);
    const Rules& rules = variant.rules;
    const Code guess = dice.any_guess(rules);
    const ClassCeilings ceilings(rules.length, 255);
    const Secrets guesses = every_guess(variant);
    for (const std::size_t common : {rules.length - 1, rules.length}) {
      Secrets members = possible_secrets(rules);
      std::erase_if(members, [&](Code secret) {
        const Answer answer = score(rules, secret, guess);
        return answer.bulls + answer.cows != common;
      });
      RC_ASSERT(plain_reach(rules, members, sample_of(guesses, 200)) <= ceilings.reach[common]);
    }
  });
}

// Scans some of the `secrets`, in a table made from a larger one.
void check_scan(const Variant& variant, const Resources& resources, const Secrets& all,
                Dice& dice) {
  const Rules& rules = variant.rules;
  Engine engine(variant, resources);
  const FirstMultisetTable first(rules, all,
                                 engine.multisets.list_for(DeadSymbols(variant, all), {}));
  std::vector<std::uint32_t> rows;
  for (const Code secret : some_of(dice, all))
    rows.push_back(static_cast<std::uint32_t>(std::ranges::lower_bound(all, secret) - all.begin()));
  const MultisetTable table = first.table_for(first.table(), rows);
  const Secrets part = some_of(dice, table.secrets);
  AlignedScratch<std::uint64_t> members(table.stride, 0);
  for (std::size_t row = 0; row < table.size(); ++row)
    members[row / 64] |= std::uint64_t{std::ranges::binary_search(part, table.secrets[row])}
                         << row % 64;

  AlignedScratch<std::uint8_t> ceilings(table.width, 0);
  std::fill_n(ceilings.begin(), table.own.size(), 99);
  std::fill_n(&ceilings[table.own_width], first.list().columns.size(), 99);
  for (const GuessMultiset* own : table.own) ceilings[table.own_width + own->column] = 0;
  std::vector<std::size_t> reach(table.width);
  for (std::size_t column = 0; column < table.width; ++column) {
    if (ceilings[column] != 0)
      reach[column] =
          plain_reach(rules, part, arrangements_of(table.multiset(column), rules.length));
  }
  const std::size_t greatest = std::ranges::max(reach);

  MultisetWorkspace& space = MultisetWorkspace::prepared_for(table);
  MultisetScan scan{};
  scan.size = static_cast<std::uint32_t>(part.size());
  scan.ceiling = static_cast<std::uint32_t>(engine.scorer.format.greatest_reach_in(part.size()));
  scan.bit_sets = {members.data(), table.bit_sets.data()};
  scan.own_ceilings = scan.other_ceilings = ceilings.data();
  space.start(scan);
  while (scan.next != MultisetScan::Step::done) {
    engine.multiset_kernels().advance(table, scan, space.spare());
    RC_ASSERT((scan.found <= greatest && greatest <= scan.ceiling));
    const std::size_t bounded =
        scan.next == MultisetScan::Step::read_all ? table.width : table.own_width;
    for (std::size_t column = 0; column < bounded; ++column)
      RC_ASSERT(reach[column] <= scan.ceilings[column]);
  }
  RC_ASSERT(scan.ceiling == greatest);
}

TEST_CASE(
    "a scan by multisets bounds the reach of each at every step, and ends with the greatest") {
  for_random_cases([](Dice& dice) {
    const Variant variant = any_multiset_variant(dice);
    check_scan(variant, any_kernel(dice),
               dice.position(variant.rules, dice.coin() ? 60 : 700).secrets(), dice);
  });
}

TEST_CASE(
    "so it does with more symbols than one shuffle holds, and more secrets than a byte counts" *
    doctest::test_suite("proofs")) {
  Dice dice(1);
  for (std::size_t kernels = 0; kernels < kernel_names().size(); ++kernels) {
    const Resources resources{1, std::size_t{1} << 28, kernels};
    const Rules wide = parse_rules("4x36");
    CHECK_NOTHROW(check_scan(
        {wide}, resources,
        position_after(wide,
                       "0gwz=0,3 1gxz=0,2 2345=0,0 6789=0,0 abcd=0,0 efhi=0,0 jklm=0,0 nopq=0,0")
            .secrets(),
        dice));
    const Rules large = parse_rules("5x5");
    CHECK_NOTHROW(check_scan({large}, resources, possible_secrets(large), dice));
  }
}

// A set of a search by multisets, with any objective and limit on the guesses.
struct SurveyTrial {
  explicit SurveyTrial(Dice& dice, std::size_t most)
      : variant(any_multiset_variant(dice)),
        engine(variant, any_kernel(dice), static_cast<Objective>(dice.between(0, 2))),
        context{engine, {}, {}},
        left(engine.costs.objective() == Objective::total && dice.coin()
                 ? GuessesLeft()
                 : GuessesLeft(dice.between(2, 5))),
        secrets(dice.position(variant.rules, most).secrets()),
        guesses(every_guess(variant)),
        reach(plain_reach(variant.rules, secrets, guesses)),
        roots(roots_by_multiset(engine, secrets, {})),
        node(roots->make(context, left, engine.scorer.format.greatest_reach_in(secrets.size()),
                         0)) {}

  // The bound of a guess from the sizes of its parts, if `reach_of` each is as given.
  template <typename ReachOf>
  Total plain_bound(Code guess, ReachOf reach_of) const {
    const std::vector<Part> parts = variant.split(secrets, guess);
    Total sum = engine.costs.of_first_guess(secrets.size(), left);
    for (const Part& part : parts) {
      if (!variant.rules.is_win(part.answer))
        sum += engine.costs.lower_bound(part.secrets.size(), reach_of(part), left.after_one());
    }
    return parts.size() > 1 ? std::min(sum, impossible) : impossible;
  }
  [[nodiscard]] Total bound_by_size(Code guess) const {
    const ClassCeilings classes(variant.rules.length, reach);
    return plain_bound(guess, [&](const Part& part) {
      return classes.reach[part.answer.bulls + part.answer.cows];
    });
  }
  [[nodiscard]] Total bound_by_reach(Code guess) const {
    return plain_bound(
        guess, [&](const Part& part) { return plain_reach(variant.rules, part.secrets, guesses); });
  }

  Variant variant;
  Engine engine;
  SearchContext context;
  GuessesLeft left;
  Secrets secrets;
  Secrets guesses;
  std::size_t reach;
  std::unique_ptr<RootMaker> roots;
  std::unique_ptr<Node> node;
};

TEST_CASE(
    "a survey by multisets gives just the guesses below its horizon, each with its bound from "
    "sizes") {
  for_random_cases([](Dice& dice) {
    const SurveyTrial trial(dice, dice.between(0, 4) == 0 ? 800 : 80);
    RC_PRE(trial.secrets.size() > 1U);
    const DeadSymbols dead(trial.variant, trial.secrets);
    std::map<Code, Total> plain;
    Total least = impossible;
    for (const Code guess : trial.guesses) {
      if (dead.is_lowest_of_its_kind(guess))
        least = std::min(least, plain[guess] = trial.bound_by_size(guess));
    }
    trial.node->survey_to(impossible, true);
    Survey& survey = *trial.node->survey;
    RC_ASSERT(survey.least_bound() == least);
    for (const Total above : {Total{1}, Total{3}, Total{10}, impossible}) {
      const Total limit = std::min(least + above, impossible);
      survey.widen(limit);
      std::map<Code, Total> found;
      std::size_t with_least = 0;
      for (const BoundedGuess& bounded : survey.guesses_below(limit)) {
        if (dead.is_lowest_of_its_kind(bounded.guess)) found[bounded.guess] = bounded.lower_bound;
        with_least += bounded.lower_bound == least ? 1U : 0U;
      }
      std::map<Code, Total> expected = plain;
      std::erase_if(expected, [&](const auto& entry) { return entry.second >= limit; });
      RC_ASSERT(found == expected);
      if (least < impossible) RC_ASSERT(survey.guesses_with_bound(least) == with_least);
    }
  });
}

TEST_CASE("scanning a guess's parts gives the bound from their real reach, and never more") {
  for_random_cases([](Dice& dice) {
    const SurveyTrial trial(dice, 63);
    RC_PRE(trial.secrets.size() > 1U);
    trial.node->depth = 1;  // Only there are the classes scanned.
    trial.node->survey_to(impossible, true);
    const Total limit = std::min(trial.node->survey->least_bound() + 8, impossible);
    trial.node->survey->widen(limit);
    const std::vector<BoundedGuess> guesses = trial.node->survey->guesses_below(limit);
    for (std::size_t i = 0; i < 4 && !guesses.empty(); ++i) {
      const BoundedGuess& bounded = guesses[dice.between(0, guesses.size() - 1)];
      const Total expected = trial.bound_by_reach(bounded.guess);
      Nodes parts;
      RC_ASSERT(bounded.lower_bound <= expected);
      RC_ASSERT(std::min(trial.node->bound_parts(bounded, impossible, parts), impossible) ==
                expected);
    }
  });
}

// Guesses that a symmetry makes equal leave as many secrets for each answer.
std::multiset<std::pair<std::size_t, std::size_t>> shape_of(const SurveyTrial& trial, Code guess) {
  std::multiset<std::pair<std::size_t, std::size_t>> shape;
  for (const Part& part : trial.variant.split(trial.secrets, guess))
    shape.emplace(8 * part.answer.bulls + part.answer.cows, part.secrets.size());
  return shape;
}

TEST_CASE("a guess that symmetry or the scan of its classes drops has an equal, or is refuted") {
  std::size_t refuted = 0;
  std::size_t merged = 0;
  for_random_cases([&](Dice& dice) {
    const SurveyTrial trial(dice, 80);
    RC_PRE(trial.secrets.size() > 1U);
    trial.node->depth = 1;
    trial.node->survey_to(impossible, true);
    const Total limit = std::min(
        trial.node->survey->least_bound() + static_cast<Total>(dice.between(1, 6)), impossible);
    trial.node->survey->widen(limit);
    std::set<Code> listed;
    std::set<std::multiset<std::pair<std::size_t, std::size_t>>> shapes;
    for (const BoundedGuess& bounded : trial.node->survey->guesses_below(limit)) {
      listed.insert(bounded.guess);
      shapes.insert(shape_of(trial, bounded.guess));
    }
    std::vector<Code> missing;
    for (const Code guess : trial.guesses) {
      if (listed.contains(guess) || trial.bound_by_size(guess) >= limit) continue;
      if (shapes.contains(shape_of(trial, guess))) {
        ++merged;
      } else {
        missing.push_back(guess);
      }
    }
    for (const Code guess : sample_of(missing, 6)) RC_ASSERT(trial.bound_by_reach(guess) >= limit);
    refuted += missing.size();
  });
  CHECK(refuted > 0);
  CHECK(merged > 0);
}

// Tries every order of the positions with every renaming of the symbols.
std::vector<Relabeling> every_automorphism(const Rules& rules, const Secrets& secrets) {
  std::vector<Relabeling> found;
  Relabeling map;
  const std::span positions = std::span(map.source_position).first(rules.length);
  const std::span symbols = std::span(map.new_symbol).first(rules.symbols);
  std::iota(positions.begin(), positions.end(), 0);
  std::iota(symbols.begin(), symbols.end(), 0);
  do {
    do {
      if (std::ranges::all_of(secrets, [&](Code secret) {
            return std::ranges::binary_search(secrets, map.apply(secret, rules.length));
          }))
        found.push_back(map);
    } while (std::next_permutation(symbols.begin(), symbols.end()));
  } while (std::next_permutation(positions.begin(), positions.end()));
  return found;
}

TEST_CASE("going by multisets, the symmetries leave an image of every guess") {
  for_random_cases([](Dice& dice) {
    const Rules rules =
        parse_rules(std::array{"4x4", "4x5", "5x3", "5x4", "4x5-distinct"}[dice.between(0, 4)]);
    const Variant variant{rules, dice.coin() ? GuessPolicy::secrets : GuessPolicy::any};
    const Secrets secrets = dice.position(rules, dice.between(2, 100)).secrets();
    const Symmetry symmetry(rules, secrets);
    MultisetCache cache(0);
    const auto list = cache.list_for(DeadSymbols::none(variant), {});
    std::set<Code> kept;
    for (const GuessMultiset* multiset : list->columns) {
      if (!symmetry.is_lowest_of_its_kind(*multiset)) continue;
      const std::optional<Symmetry> own = symmetry.of_arrangements(*multiset);
      for (const Code guess : arrangements_of(*multiset, rules.length)) {
        if (!own || own->is_lowest_of_its_kind(guess)) kept.insert(guess);
      }
    }
    const std::vector<Relabeling> automorphisms = every_automorphism(rules, secrets);
    for (const Code guess : every_guess(variant))
      RC_ASSERT(std::ranges::any_of(automorphisms, [&](const Relabeling& map) {
        return kept.contains(map.apply(guess, rules.length));
      }));
  });
}

TEST_CASE("searching by multisets changes no strategy" * doctest::test_suite("proofs")) {
  const auto check = [](std::string_view name, std::string_view turns, GuessPolicy policy,
                        SolverOptions options) {
    CAPTURE(std::string(name));
    const Rules rules = parse_rules(name);
    options.book = BookUse::none;
    const auto strategy_with = [&](std::size_t fewest, std::size_t kernels) {
      Resources resources{1, std::size_t{1} << 28, kernels};
      resources.thresholds.fewest_by_multiset = fewest;
      return Solver({rules, policy}, options, resources)
          .strategy(position_after(rules, turns))
          .guesses;
    };
    const Guesses expected = strategy_with(~std::size_t{0}, 0);
    for (std::size_t kernels = 0; kernels < kernel_names().size(); ++kernels)
      CHECK(strategy_with(1, kernels) == expected);
  };
  for (const char* name :
       {"mastermind", "5x4", "6x3", "4x7-distinct", "4x7-distinct-nozero", "4x5-nozero"})
    check(name, "", GuessPolicy::secrets, {});
  check("4x5", "", GuessPolicy::any, {});
  check("4x6-distinct", "", GuessPolicy::any, {});
  check("6x6-distinct", "123456=2,4", GuessPolicy::secrets, {});
  check("4x18-distinct", "0123=3,0", GuessPolicy::secrets, {});
  check("mastermind", "", GuessPolicy::secrets, {.max_guesses = 5});
  check("mastermind", "", GuessPolicy::secrets, {.objective = Objective::worst});
}

}  // namespace
}  // namespace bulls
