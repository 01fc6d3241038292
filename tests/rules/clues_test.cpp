#include "core/rules/clues/clues.hpp"

#include <algorithm>
#include <cmath>

#include "tests/helpers.hpp"

namespace bulls {
namespace {

// Of every kind that is handled apart. Now and then an answer is another secret's.
std::vector<Turn> any_turns(const Rules& rules, Dice& dice) {
  const Code secret = dice.secret(rules);
  const bool is_long = dice.between(0, 9) == 0;
  std::vector<Turn> turns(is_long ? 60 : dice.between(0, 5));
  for (Turn& turn : turns) {
    turn.guess = dice.between(0, 30) == 0 && !is_long ? secret : dice.any_guess(rules);
    const bool is_one_symbol = dice.between(0, 9) == 0;
    for (std::size_t p = 1; p < rules.length && is_one_symbol; ++p)
      turn.guess.set(p, turn.guess[0]);
    const bool lies = dice.between(0, 4 * turns.size()) == 0;
    turn.answer =
        score(rules, lies ? dice.secret(rules) : secret, turn.guess,
              dice.between(0, 2) == 0 && !is_long ? dice.answer_kind() : AnswerKind::bulls_cows);
  }
  return turns;
}

Secrets by_scanning(const Rules& rules, std::span<const Turn> turns) {
  Secrets secrets;
  for_each_secret(rules, [&](Code secret) {
    if (std::all_of(turns.begin(), turns.end(),
                    [&](const Turn& turn) { return fits(rules, secret, turn); }))
      secrets.push_back(secret);
  });
  return secrets;
}

Secrets in_order(const Rules& rules, std::span<const Turn> turns) {
  Secrets listed;
  list_in_order(rules, turns, [&](const Secrets& some) {
    listed.insert(listed.end(), some.begin(), some.end());
    return true;
  });
  return listed;
}

TEST_CASE("the clues count and list what a scan of all the secrets finds") {
  for_random_cases([](Dice& dice) {
    const Rules rules = dice.rules(10'000);
    for (int round = 0; round < 5; ++round) {
      const std::vector<Turn> turns = any_turns(rules, dice);
      const Secrets expected = by_scanning(rules, turns);
      RC_ASSERT(Clues(rules, turns, {}).count({}) == expected.size());
      RC_ASSERT(in_order(rules, turns) == expected);
      if (!expected.empty()) RC_ASSERT(lowest_secret(rules, turns, {}) == expected[0]);
    }
  });
}

TEST_CASE("a long list comes in order") {
  const Rules rules = parse_rules("5x13-nozero");
  const std::vector<Turn> turns = turns_of(rules, "01234=0,1");
  const Secrets expected = by_scanning(rules, turns);
  CHECK((expected.size() > 1 << 16 && in_order(rules, turns) == expected));
}

TEST_CASE("draws are uniform") {
  for_random_cases([](Dice& dice) {
    const Rules rules = dice.rules(1500);
    const std::vector<Turn> turns = any_turns(rules, dice);
    const Secrets secrets = by_scanning(rules, turns);
    if (secrets.size() < 2) return;
    Draws draws;
    SplitMix64 random(dice.between(0, 1 << 30));
    Clues(rules, turns, {}).draw(draws, 30 * secrets.size(), 1 << 30, random, {});
    std::map<Code, double> hits;
    for (const Code secret : draws.secrets) ++hits[secret];
    RC_ASSERT(hits.size() == secrets.size());
    const double expected =
        static_cast<double>(draws.secrets.size()) / static_cast<double>(secrets.size());
    double chi_squared = 0;
    for (const Code secret : secrets)
      chi_squared += std::pow(hits[secret] - expected, 2) / expected;
    const auto freedom = static_cast<double>(secrets.size() - 1);
    RC_ASSERT(chi_squared < freedom + 6 * std::sqrt(2 * freedom) + 15);
  });
}

TEST_CASE("counts under the largest rules") {
  const Rules rules = parse_rules("10x36");
  const auto count = [&](const char* turns) {
    return Clues(rules, turns_of(rules, turns), {}).count({});
  };
  CHECK(count("") == 3656158440062976);
  CHECK(count("0123456789=0,0") == 141167095653376);                   // 26^10
  CHECK(count("0123456789=0,10") == 1334961);                          // The derangements of ten.
  CHECK(count("0000000000=2,0 1111111111=1,0") == 360 * 52523350144);  // Places, and 34^7.
}

}  // namespace
}  // namespace bulls
