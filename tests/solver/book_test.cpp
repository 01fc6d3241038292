#include "core/solver/book/book.hpp"

#include "core/solver/book/book_maker.hpp"
#include "core/solver/search/search.hpp"
#include "tests/solver/naive.hpp"

namespace bulls {
namespace {

TEST_CASE("the book is small, and its quick sections come out the same again") {
  CHECK(built_in_book().size() < 256 * 1024);
  for (const BookPlan& plan : book_plans()) {
    if (plan.rules == "mastermind")
      CHECK(built_in_book().find(make_book_section(plan, {2}) + '[') != std::string_view::npos);
  }
}

TEST_CASE("a sample of the book, reached by any guesses, is proved again" *
          doctest::test_suite("proofs")) {
  for_random_cases([](Dice& dice) {
    const Rules rules = presets()[dice.coin() ? 0 : dice.between(1, 3)].rules;
    const AnswerKind answer_kind = GameTerms{.level = dice.level()}.answer_kind();
    const Variant variant{rules,
                          dice.between(0, 3) == 0 ? GuessPolicy::candidates : GuessPolicy::secrets,
                          answer_kind};
    const Code secret = dice.secret(rules);
    std::vector<Turn> turns(dice.between(1, 2));
    for (Turn& turn : turns) {
      turn.guess = rules.distinct && dice.coin() ? dice.any_guess(rules) : dice.secret(rules);
      turn.answer = score(rules, secret, turn.guess, answer_kind);
    }
    const Position position(rules, turns);
    const auto entry = Book(built_in_book(), variant).find(position);
    RC_ASSERT(entry || rules != Rules{} || answer_kind == AnswerKind::colours ||
              variant.guess_policy == GuessPolicy::candidates || position.size() < 12U);
    RC_PRE(entry.has_value());
    Engine engine(variant, {2});
    Search search(engine, position, std::nullopt, {});
    RC_ASSERT(search.total_with(entry->guess, {}) == entry->total);
    RC_ASSERT(!search.best_guess({}, entry->total));
  });
}

}  // namespace
}  // namespace bulls
