#pragma once

#include <doctest/doctest.h>
#include <rapidcheck.h>

#include <fstream>
#include <map>
#include <sstream>
#include <string>
#include <vector>

#include "core/notation/turns.hpp"
#include "core/rules/game_terms.hpp"
#include "core/rules/position.hpp"
#include "core/rules/scoring.hpp"
#include "core/rules/word_list.hpp"
#include "core/support/random.hpp"
#include "core/support/text.hpp"

namespace bulls {

inline std::string test_file(const std::string& name) {
  const std::ifstream file(std::string(BULLS_TEST_DATA "/") + name, std::ios::binary);
  REQUIRE(file.good());
  std::ostringstream text;
  text << file.rdbuf();
  return text.str();
}

inline WordLists& test_lists() {
  static WordLists lists;
  return lists;
}

using TestRow = std::map<std::string, std::string>;

inline std::vector<TestRow> test_table(const std::string& name) {
  const std::string text = test_file(name);
  const std::vector<std::string_view> lines = words(text, "\n");
  const std::vector<std::string_view> header = fields(lines[0], '\t');
  std::vector<TestRow> rows(lines.size() - 1);
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const std::vector<std::string_view> cells = fields(lines[i + 1], '\t');
    for (std::size_t c = 0; c < header.size(); ++c) rows[i][std::string(header[c])] = cells.at(c);
  }
  REQUIRE(!rows.empty());
  return rows;
}

inline std::vector<Turn> turns_of(const Rules& rules, std::string_view text) {
  return parse_turns(Notation(rules), words(text));
}

inline GameTerms terms_of(const Variant& variant) {
  return {.rules = {variant.rules, {}, variant.answer_kind}, .guess_policy = variant.guess_policy};
}

// The error's message, or "no error".
template <typename Work>
std::string error_of(Work work) {
  try {
    static_cast<void>(work());
  } catch (const Error& error) {
    return error.what();
  }
  return "no error";
}

#define CHECK_ERROR(expression, part)                              \
  {                                                                \
    const std::string said = error_of([&] { return expression; }); \
    CHECK_MESSAGE(said.find(part) != std::string::npos, said);     \
  }

// Draws test cases. RapidCheck supplies the seed, and reports the one that fails.
class Dice {
 public:
  explicit Dice(std::uint64_t seed) : random_(seed) {}

  std::size_t between(std::size_t least, std::size_t most) {
    return least + random_.modulo(most - least + 1);
  }
  bool coin() { return between(0, 1) == 1; }
  Level level() { return coin() ? Level::easy : Level::normal; }
  AnswerKind answer_kind() { return answer_types()[between(0, answer_types().size() - 1)].kind; }

  GuessPolicy guess_policy() {
    return std::array{GuessPolicy::candidates, GuessPolicy::secrets,
                      GuessPolicy::any}[between(0, 2)];
  }

  NamedRules rules(std::uint64_t most_secrets = ~std::uint64_t{0}) {
    while (true) {
      const std::size_t length = between(1, max_length);
      const std::size_t symbols = between(2, coin() ? 11 : max_symbols);
      const Rules drawn = custom_rules(length, symbols, length <= symbols && coin(), coin());
      if (drawn.secret_count() <= most_secrets) return drawn;
    }
  }

  Code secret(const Rules& rules) { return rules.secret_at(random_.next() % rules.secret_count()); }

  // With repeats, and holes where the rules have them.
  Code any_guess(const Rules& rules) {
    Code guess;
    for (std::size_t p = 0; p < rules.length; ++p) {
      guess.set(p, !rules.distinct && between(0, 9) == 0
                       ? hole
                       : static_cast<Symbol>(between(0, rules.symbols - 1)));
    }
    return guess;
  }

  // With `most` secrets or fewer, after some random turns, none of them a win.
  Position position(const Rules& rules, std::size_t most,
                    AnswerKind kind = AnswerKind::bulls_cows) {
    Position position(rules);
    while (position.size() > most) {
      const Code hidden = position.secrets()[between(0, position.size() - 1)];
      const Code guess = any_guess(rules);
      if (guess != hidden) position = position.then({guess, score(rules, hidden, guess, kind)});
    }
    return position;
  }

 private:
  SplitMix64 random_;
};

// Runs `property` on a hundred cases.
template <typename Property>
void for_random_cases(Property property) {
  CHECK(rc::check([&] {
    Dice dice(
        *rc::gen::noShrink(rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint64_t>())));
    property(dice);
  }));
}

}  // namespace bulls
