#include "core/coach/deduction.hpp"

#include <doctest/doctest.h>

#include <algorithm>

#include "core/coach/puzzle.hpp"
#include "core/rules/named_rules.hpp"
#include "core/rules/scoring.hpp"
#include "tests/coach/deduce.hpp"

namespace bulls {
namespace {

bool is_true_of(const Rules& rules, const Fact& fact, Code secret) {
  bool found = false;
  for (std::size_t p = 0; p < rules.length; ++p)
    found = found || (secret[p] == fact.symbol && (!fact.has_position() || p == fact.position));
  return found == (fact.kind == Fact::Kind::at || fact.kind == Fact::Kind::present);
}

// Reasons by plain enumeration.
struct Checker {
  Rules rules;
  std::vector<Turn> turns;
  Secrets allowed = possible_secrets(rules);
  std::vector<Fact> told = {};

  [[nodiscard]] bool follows(const Fact& fact, const std::vector<std::size_t>& numbers) const {
    return std::all_of(allowed.begin(), allowed.end(), [&](Code secret) {
      return is_true_of(rules, fact, secret) ||
             std::any_of(numbers.begin(), numbers.end(), [&](std::size_t number) {
               return !fits(rules, secret, turns[number - 1]);
             });
    });
  }

  [[nodiscard]] std::vector<Fact> untold() const {
    std::vector<Fact> facts;
    for (Symbol symbol = 0; symbol < rules.symbols; ++symbol) {
      facts.insert(facts.end(), {{Fact::Kind::absent, symbol}, {Fact::Kind::present, symbol}});
      for (std::size_t p = 0; p < rules.length; ++p)
        facts.insert(facts.end(), {{Fact::Kind::at, symbol, p}, {Fact::Kind::not_at, symbol, p}});
    }
    for (const Fact& known : told)
      std::erase_if(facts, [&](const Fact& fact) { return known.makes_plain(fact, rules); });
    return facts;
  }

  [[nodiscard]] bool has_step_of_fewer_turns_than(std::size_t size) const {
    const std::vector<Fact> facts = untold();
    for (unsigned subset = 0; subset < 1U << turns.size(); ++subset) {
      std::vector<std::size_t> numbers;
      for (std::size_t i = 0; i < turns.size(); ++i)
        if ((subset >> i & 1) != 0) numbers.push_back(i + 1);
      const auto is_step = [&](const Fact& fact) { return follows(fact, numbers); };
      if (numbers.size() < size && std::any_of(facts.begin(), facts.end(), is_step)) return true;
    }
    return false;
  }

  void accept(const Inference& step) {
    const std::vector<Fact> facts = untold();
    CHECK(std::count(facts.begin(), facts.end(), step.fact) == 1);
    CHECK(follows(step.fact, step.turns));
    for (const std::size_t dropped : step.turns) {
      std::vector<std::size_t> others = step.turns;
      std::erase(others, dropped);
      CHECK_FALSE(follows(step.fact, others));
    }
    std::erase_if(allowed, [&](Code secret) { return !is_true_of(rules, step.fact, secret); });
    told.push_back(step.fact);
  }
};

// Returns the most turns that a step took.
std::size_t check_every_step(const Rules& rules, const std::vector<Turn>& turns) {
  Checker checker{rules, turns};
  std::size_t hardest = 0;
  for (const Inference& step : deduce(SecretIndex(rules), Position(rules, turns))) {
    CHECK_FALSE(checker.has_step_of_fewer_turns_than(step.turns.size()));
    checker.accept(step);
    hardest = std::max(hardest, step.turns.size());
  }
  CHECK_FALSE(checker.has_step_of_fewer_turns_than(turns.size() + 1));
  return hardest;
}

void check_puzzle(const Rules& rules, const Puzzle& puzzle) {
  CHECK(possible_secrets(rules, puzzle.clues) == Secrets{puzzle.secret});
  for (const Turn& spare : puzzle.clues) {
    CHECK_FALSE(rules.is_win(spare.answer));
    std::vector<Turn> others = puzzle.clues;
    std::erase(others, spare);
    CHECK(possible_secrets(rules, others).size() > 1);
  }
  const auto supposes = [](const Inference& step) {
    return step.argument.reason == Reason::suppose;
  };
  const std::size_t least =
      std::ranges::any_of(deduce(SecretIndex(rules), Position(rules, puzzle.clues)), supposes) ? 2
                                                                                               : 1;
  CHECK(puzzle.stars == std::clamp<std::size_t>(check_every_step(rules, puzzle.clues), least, 3));
}

TEST_CASE("every step follows, takes the fewest turns, and nothing certain is left out") {
  SplitMix64 random(1);
  for (const char* name :
       {"3x4", "4x4", "4x6-distinct", "3x10-distinct-nozero", "4x4-distinct", "1x5"}) {
    const Rules rules = parse_rules(name);
    for (std::size_t game = 0; game < 30; ++game) {
      const Code secret = rules.secret_at(random.next() % rules.secret_count());
      std::vector<Turn> turns(game % 6);
      for (Turn& turn : turns) {
        turn.guess = rules.secret_at(random.next() % rules.secret_count());
        turn.answer =
            score(rules, secret, turn.guess,
                  game % 5 == 0 ? answer_types()[1 + game / 5 % 3].kind : AnswerKind::bulls_cows);
      }
      check_every_step(rules, turns);
    }
  }
}

TEST_CASE("the secrets that fit a turn are those that plain scoring finds") {
  SplitMix64 random(2);
  for (const char* name : {"4x3", "3x6-distinct"}) {
    const Rules rules = parse_rules(name);
    const SecretIndex index(rules);
    for (std::size_t round = 0; round < 200; ++round) {
      Code guess;
      for (std::size_t p = 0; p < rules.length; ++p)
        guess.set(
            p, random.next() % 8 == 0 ? hole : static_cast<Symbol>(random.next() % rules.symbols));
      const Turn turn{guess, score(rules, rules.secret_at(round % rules.secret_count()), guess)};
      const SecretSet fitting = index.fitting(turn);
      for (std::size_t i = 0; i < index.size(); ++i)
        REQUIRE(fitting.has(i) == fits(rules, rules.secret_at(i), turn));
    }
  }
}

TEST_CASE("a game that is too long to search still gets steps with no turn to spare") {
  const Rules rules = parse_rules("2x30");
  std::vector<Turn> turns;
  for (std::uint64_t i = 0; i < rules.secret_count(); ++i) {
    const Code guess = rules.secret_at(i);
    if (const Answer answer = score(rules, rules.secret_at(1), guess); answer == Answer{0, 1})
      turns.push_back({guess, answer});
  }
  Checker checker{rules, turns};
  for (const Inference& step : deduce(SecretIndex(rules), Position(rules, turns)))
    checker.accept(step);
  CHECK(checker.allowed == possible_secrets(rules, turns));
}

TEST_CASE("a puzzle has one answer, no clue to spare, and the stars of its hardest step") {
  for (const char* name : {"3x5", "4x7-distinct"}) {
    const Rules rules = parse_rules(name);
    PuzzleMaker maker(rules, 7);
    for (std::size_t i = 0; i < 9; ++i) {
      const Puzzle puzzle = maker.next(i % 3 + 1);
      CHECK(puzzle.stars == i % 3 + 1);
      check_puzzle(rules, puzzle);
    }
  }
}

TEST_CASE("an index that is too large to keep every set gives the same sets") {
  const Rules rules = parse_rules("7x9");
  const SecretIndex index(rules);
  const Code guess = Notation(rules).parse_guess("1112239");
  const Turn turn{guess, score(rules, rules.secret_at(123'456), guess)};
  const SecretSet fitting = index.fitting(turn);
  const std::array facts{Fact{Fact::Kind::at, 8, 6}, Fact{Fact::Kind::not_at, 5, 0},
                         Fact{Fact::Kind::absent, 3}};
  for (const Fact& fact : facts) {
    const SecretSet set = index.where(fact, fitting);
    for (std::size_t i = 0; i < index.size(); i += 997) {
      const Code secret = rules.secret_at(i);
      REQUIRE(set.has(i) == (fits(rules, secret, turn) && fact.is_true_of(secret, rules)));
    }
  }
}

}  // namespace
}  // namespace bulls
