#include "core/play/controller.hpp"

#include "core/play/typing.hpp"
#include "tests/helpers.hpp"

namespace bulls {
namespace {

// A game whose store is a variable.
struct Table {
  explicit Table(bool for_a_person = false)
      : stored{Game(Mode::play, {}, Notation({}).parse_secret("4271"))},
        controller(stored,
                   {[] { return Instant(); }, [this](SavedGame& next) { return save(next); },
                    nullptr, for_a_person}) {}

  bool save(SavedGame& next) {
    if (disk_is_full) throw Error(Failure::system, "the disk is full");
    const bool is_current = next.revision == stored.revision;
    if (is_current) stored = {next.game, next.revision + 1};
    next = stored;
    return is_current;
  }

  template <typename Wanted>
  Wanted type(std::string_view line, Deadline cancellation = {}) {
    const Event event =
        controller.apply(read_action(line, controller.notation(), {"!@#$%^&*()"}), cancellation);
    REQUIRE(std::holds_alternative<Wanted>(event));
    return std::get<Wanted>(event);
  }

  SavedGame stored;
  bool disk_is_full = false;
  Controller controller;
};

TEST_CASE("each action comes to one event, and is stored by then") {
  Table table;
  table.type<event::Changed>(":easy");
  CHECK(table.stored.revision == 0);
  table.type<event::Played>("1234");
  CHECK(table.stored.game.turns.at(0).answer.has_colors());
  CHECK(table.type<event::Counted>(":left").left.value == 18);
  table.type<event::Noted>("!");
  CHECK(table.stored.game.notebook.mark(1) == Notebook::Mark::unmarked);
  CHECK(table.type<event::Refused>(":normal").reason.render().ends_with("after the first guess"));
  table.type<event::Refused>("1123");
  table.type<event::Passed>(" ");
  table.type<event::Played>("4271");
  CHECK(table.stored.game.state() == State::won);
  CHECK(table.controller.analysis().value().moves.size() == 2);
}

TEST_CASE("only a person is spared a repeated guess") {
  Table person(true);
  person.type<event::Played>("1234");
  CHECK(person.type<event::Repeated>("1234").turn == 1);
  Table program;
  program.type<event::Played>("1234");
  program.type<event::Played>("1234");
}

TEST_CASE("no kind of help that is called off is counted") {
  Table table;
  table.type<event::Played>("1234");
  const std::atomic<bool> cancelled = true;
  for (const char* help : {":hint", ":nudge", ":check", ":why"})
    table.type<event::Cancelled>(help, Deadline().or_when(cancelled));
  CHECK(table.stored.game.hints == 0);
}

TEST_CASE("a hint lasts until the position changes, and one that is called off is not counted") {
  Table table;
  const std::atomic<bool> cancelled = true;
  table.type<event::Cancelled>(":hint", Deadline().or_when(cancelled));
  CHECK((table.stored.game.hints == 0 && !table.controller.hint()));
  const Code hint = table.type<event::Hinted>(":hint").guess;
  table.type<event::Noted>(":cell 1 2");
  CHECK((table.stored.game.hints == 1 && table.controller.hint() == hint));
  table.type<event::Played>("1234");
  CHECK(!table.controller.hint());
}

TEST_CASE("a change that cannot be stored is not made") {
  Table table;
  table.disk_is_full = true;
  CHECK_ERROR(table.type<event::Played>("1234"), "disk is full");
  CHECK(table.controller.game().turns.empty());
}

TEST_CASE("a game that was played on elsewhere is reloaded and counted again") {
  Table table;
  CHECK(table.controller.counts(0).size() == 1);
  table.stored.game.play(table.controller.notation().parse_guess("1234"), {});
  ++table.stored.revision;
  table.type<event::Reloaded>("5689");
  CHECK(table.controller.counts(0).back().value == 216);
}

}  // namespace
}  // namespace bulls
