#include "core/play/guesser.hpp"

#include <doctest/doctest.h>

#include "core/support/error.hpp"

namespace bulls {
namespace {

Guesser guesser_after(std::initializer_list<std::string_view> turns) {
  Guesser guesser{GameTerms{}};
  for (const std::string_view turn : turns) guesser.answer({}, turn);
  return guesser;
}

std::string turns_of(const Guesser& guesser) {
  return guesser.notation().format(guesser.sheet().turns);
}

TEST_CASE("an answer that was refused is taken once an earlier one is corrected") {
  Guesser guesser = guesser_after({"1234=0,0"});
  CHECK_THROWS_AS(guesser.answer({}, "5689=0,0"), Error);
  CHECK(turns_of(guesser) == "1234=0,0");
  const auto wrong = guesser.wrong_answers(guesser.notation().parse_secret("4271"));
  REQUIRE(wrong.size() == 1);
  CHECK(wrong[0].number == 1);
  CHECK(guesser.notation().format(wrong[0].right) == "1,2");

  guesser.edit("1 1,2");
  CHECK(turns_of(guesser) == "1234=1,2 5689=0,0");
  CHECK(guesser.counts().back().value == 72);
  CHECK(guesser.sheet().notebook.mark(1) == Notebook::Mark::unmarked);
}

TEST_CASE("two edits may pass through a conflict") {
  Guesser guesser = guesser_after({"1234=0,0", "5689=0,3"});
  guesser.edit("1 1,2");
  CHECK(guesser.conflict().has_value());
  CHECK(guesser.counts().back().value == 0);
  CHECK_THROWS_AS(guesser.answer({}, "4271=4,0"), Error);
  guesser.edit("2 0,0");
  CHECK_FALSE(guesser.conflict().has_value());
  CHECK(guesser.position().size() == 72);
}

TEST_CASE("an edit to a win ends the game there") {
  Guesser guesser = guesser_after({"1234=0,0", "5689=0,3"});
  guesser.edit("1 4 0");
  CHECK(guesser.is_won());
  CHECK(turns_of(guesser) == "1234=4,0");
}

TEST_CASE("a bad edit changes nothing") {
  Guesser guesser = guesser_after({"1234=1,2"});
  for (const std::string_view text : {"0 1,0", "2 1,0", "1", "x 1,0", "1 3,1", "1 what"})
    CHECK_THROWS_AS(guesser.edit(text), Error);
  CHECK(turns_of(guesser) == "1234=1,2");
}

}  // namespace
}  // namespace bulls
