#include <numeric>
#include <set>
#include "core/coach/deduction.hpp"
#include "core/coach/puzzle.hpp"
#include "core/play/nudge.hpp"
#include "tests/coach/deduce.hpp"
#include "tests/helpers.hpp"

namespace bulls {
namespace {

bool is_true(const Claim& claim, Code secret, const Rules& rules) {
  std::size_t copies = 0;
  for (std::size_t p = 0; p < rules.length; ++p) copies += secret[p] == claim.symbol ? 1U : 0U;
  const bool is_there = secret[claim.index] == claim.symbol;
  if (claim.kind == Claim::Kind::copies) return (copies > claim.index) == claim.holds;
  return (claim.kind == Claim::Kind::place ? is_there : copies > 0 && !is_there) == claim.holds;
}

// Decides by trying every secret.
struct BruteForce {
  Rules rules;
  std::vector<Turn> turns;
  Secrets secrets = possible_secrets(rules);
  Secrets codes = possible_secrets({rules.length, rules.symbols, rules.distinct, rules.no_zero});

  // With no `conclusion`, whether they contradict each other.
  [[nodiscard]] bool proves(std::span<const std::size_t> numbers, std::span<const Claim> premises,
                            const std::optional<Claim>& conclusion) const {
    return std::ranges::none_of(secrets, [&](Code secret) {
      return (!conclusion || !is_true(*conclusion, secret, rules)) &&
             std::ranges::all_of(
                 premises, [&](const Claim& claim) { return is_true(claim, secret, rules); }) &&
             std::ranges::all_of(numbers, [&](std::size_t number) {
               return fits(rules, secret, turns[number - 1]);
             });
    });
  }

  // Whether `code` agrees with as much of the turns as the sentence of `link` quotes.
  [[nodiscard]] bool fits_what_is_cited(const Link& link, Code code) const {
    std::vector<int> errors;
    for (const std::size_t number : link.turns) {
      const auto& [guess, given] = turns[number - 1];
      const Answer own = score(rules, code, guess);
      const int bulls = static_cast<int>(own.bulls) - static_cast<int>(given.bulls);
      const int cows = static_cast<int>(own.cows) - static_cast<int>(given.cows);
      if (link.count == Count::none) {
        errors.push_back(fits(rules, code, turns[number - 1]) ? 0 : 1);
      } else if (link.reason == Reason::no_cows && link.count == Count::bulls) {
        errors.push_back(std::abs(bulls) + std::abs(cows));
      } else {
        errors.push_back(link.count == Count::total ? bulls + cows
                                                    : (link.count == Count::bulls ? bulls : cows));
      }
    }
    // A comparison of totals quotes only their difference, and a cover only their sum.
    if (link.reason == Reason::compare && link.count == Count::total) return errors[0] == errors[1];
    if (link.reason == Reason::cover) return std::accumulate(errors.begin(), errors.end(), 0) == 0;
    return std::ranges::count(errors, 0) == std::ssize(errors);
  }

  void check_links(std::span<const Link> links) const {
    for (const Link& link : links) {
      if (!link.refutation.empty()) {
        REQUIRE(!link.refutation.back().conclusion);
        check_links(link.refutation);
        continue;
      }
      const auto is_counterexample = [&](Code code) {
        const auto holds = [&](const Claim& claim) { return is_true(claim, code, rules); };
        return (!link.conclusion || !holds(*link.conclusion)) &&
               std::ranges::all_of(link.premises, holds) && fits_what_is_cited(link, code);
      };
      // Only the reason that names the word list may rest on it.
      REQUIRE(std::ranges::none_of(link.reason == Reason::word_list ? secrets : codes,
                                   is_counterexample));
    }
  }

  void check_steps(std::span<const Inference> steps) const {
    for (const Inference& step : steps) {
      std::vector<Claim> used;
      for (const std::size_t place : step.argument.uses) {
        REQUIRE(&steps[place] < &step);
        used.push_back(Claim::of(steps[place].fact));
      }
      REQUIRE(proves(step.turns, used, Claim::of(step.fact)));
      for (std::size_t dropped = 0; dropped < used.size(); ++dropped) {
        std::vector<Claim> fewer = used;
        fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(dropped));
        REQUIRE(!proves(step.turns, fewer, Claim::of(step.fact)));
      }
      REQUIRE(step.argument.links.back().conclusion == Claim::of(step.fact));
      check_links(step.argument.links);
    }
  }
};

std::vector<Turn> random_turns(const Rules& rules, std::size_t count, AnswerKind kind, Dice& dice) {
  const Code secret = dice.secret(rules);
  std::vector<Turn> turns(count);
  for (Turn& turn : turns) {
    turn.guess = dice.between(0, 9) == 0 && rules.secret_count() < 1000 ? dice.any_guess(rules)
                                                                        : dice.secret(rules);
    turn.answer = score(rules, secret, turn.guess, kind);
  }
  return turns;
}

TEST_CASE("the turns and the steps used prove each fact, and each link proves its own conclusion") {
  Dice dice(1);
  for (const char* name :
       {"3x4", "4x4", "4x6-distinct", "3x10-distinct-nozero", "4x4-distinct", "1x5"}) {
    const Rules rules = parse_rules(name);
    for (std::size_t game = 0; game < 60; ++game) {
      const BruteForce brute{
          rules, random_turns(rules, game % 6,
                              game % 2 == 0 ? dice.answer_kind() : AnswerKind::bulls_cows, dice)};
      const Position position(rules, brute.turns);
      brute.check_steps(deduce(SecretIndex(rules), position));
      for (const Inference& step : find_nudge(Notebook(rules), {}, position, {}).steps) {
        REQUIRE(brute.proves(step.turns, {}, Claim::of(step.fact)));
        brute.check_links(step.argument.links);
      }
    }
  }
}

TEST_CASE("with words too, each reason follows from what its sentence cites") {
  Dice dice(3);
  std::size_t from_the_list = 0;
  for (std::size_t game = 0; game < 200; ++game) {
    // Letters beyond ASCII keep the alphabet small enough to try every code.
    const std::vector<std::string_view> letters = characters_of("абвгдеж");
    Words list{std::vector<std::string>(dice.between(10, 120))};
    for (std::string& word : list.secrets)
      for (int p = 0; p < 4; ++p) word += letters[dice.between(0, letters.size() - 1)];
    list.secrets.emplace_back("абвг");
    const Rules rules = test_lists().make(4, dice.coin(), list);
    std::vector<Turn> turns(dice.between(1, 3));
    const Code secret = dice.secret(rules);
    const AnswerKind kind = dice.answer_kind();
    for (Turn& turn : turns)
      turn = Variant{rules, GuessPolicy::secrets, kind}.turn(secret, dice.secret(rules));

    const std::vector<Inference> steps = deduce(SecretIndex(rules), Position(rules, turns));
    BruteForce{rules, turns}.check_steps(steps);
    for (const Inference& step : steps)
      from_the_list += step.argument.reason == Reason::word_list ? 1U : 0U;
  }
  CHECK(from_the_list > 100);
}

TEST_CASE("a worked answer places every symbol, with no leap and no step to spare") {
  for (const char* name : {"bulls", "mastermind", "3x5-distinct-nozero"}) {
    const NamedRules rules = parse_rules(name);
    PuzzleMaker maker(rules, 3);
    for (int i = 0; i < 10; ++i) {
      const Puzzle puzzle = maker.next(std::nullopt);
      const BruteForce brute{rules, puzzle.clues};
      const std::vector<Inference> steps = maker.worked_answer(puzzle);
      std::set<std::size_t> needed;
      std::size_t placed = 0;
      for (const Inference& step : steps) {
        std::vector<Claim> used;
        for (const std::size_t place : step.argument.uses) {
          REQUIRE(&steps.at(place) < &step);
          used.push_back(Claim::of(steps[place].fact));
          needed.insert(place);
        }
        REQUIRE(brute.proves(step.turns, used, Claim::of(step.fact)));
        brute.check_links(step.argument.links);
        CHECK((puzzle.stars > 1 || step.argument.reason != Reason::suppose));
        if (step.fact.kind != Fact::Kind::at) continue;
        needed.insert(static_cast<std::size_t>(&step - steps.data()));
        ++placed;
      }
      CHECK(placed == rules.length);
      CHECK(needed.size() == steps.size());
    }
  }
}

TEST_CASE("supposing is needed for at most a quarter of the steps") {
  Dice dice(2);
  for (const char* name : {"bulls", "mastermind"}) {
    const Rules rules = parse_rules(name);
    const SecretIndex index(rules);
    std::size_t steps = 0;
    std::size_t supposed = 0;
    for (std::size_t game = 0; game < 40; ++game) {
      for (const Inference& step :
           deduce(index, Position(rules, random_turns(rules, 4, AnswerKind::bulls_cows, dice)))) {
        ++steps;
        supposed += step.argument.reason == Reason::suppose ? 1U : 0U;
      }
    }
    CHECK(4 * supposed <= steps);
  }
}

}  // namespace

}  // namespace bulls
