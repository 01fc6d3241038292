#include "cmd/activities/ending.hpp"
#include "cmd/activities/game_messages.hpp"
#include "cmd/board/board.hpp"
#include "cmd/board/plain_board.hpp"
#include "cmd/menu/menu.hpp"
#include "cmd/ui/language.hpp"
#include "core/game/duel.hpp"
#include "tests/screen/pictures.hpp"

namespace bulls {
namespace {

using live::Canvas;
using ui::Theme;

constexpr Theme colourful{Theme::Colors::many, false};
constexpr Theme eight_colours{Theme::Colors::eight, false};
constexpr Theme bare{Theme::Colors::none, true};

Game game_of(std::string_view rules_name, std::string_view secret) {
  const NamedRules rules = parse_rules(rules_name, ListFinder());
  return {Mode::play, {rules}, Notation(rules).parse_secret(secret)};
}

Game duel_between_friends(Game game, std::string_view second_secret) {
  game = duel_from(game, Opponent::friend_here, game.notation().parse_secret(second_secret), 0);
  game.side(0).player = PersonName("Ann");
  game.side(1).player = PersonName("Zoë");
  return game;
}

// A game after some lines were typed, with all that a view of it needs. Nothing is saved or
// printed.
struct Played {
  Played(const Game& game, std::initializer_list<std::string_view> lines)
      : controller({game}, {.now = [] { return Instant(); }}) {
    for (const std::string_view line : lines) {
      const Event event = controller.apply(read_action(line, controller.notation(), {}));
      REQUIRE(!std::holds_alternative<event::Refused>(event));
    }
  }

  // The live board, once `keys` have been typed on it.
  [[nodiscard]] Canvas board(const Theme& theme, int width, int height,
                             std::string_view keys = "") const {
    live::BoardScene scene = board_scene_of(context);
    if (!scene.has_words_in_colours())
      scene.note = {"", meaning_of_answers(theme, controller.game().terms), live::Role::muted};
    live::BoardInput input(scene.notation, typed_forms_of(game_commands), {}, nullptr);
    for (const std::string_view key : characters_of(keys))
      input.handle(key == "\t" ? live::Input::of(Key::tab) : live::Input::typing(std::string(key)),
                   scene);
    Canvas canvas(theme, width, height);
    live::draw_board(canvas, scene, input.handling());
    return canvas;
  }

  [[nodiscard]] Canvas ending(int width, int height, int turn = 0) const {
    const Ending ending(context);
    Canvas canvas(colourful, width, height);
    live::EndingScreen screen(ending.scene());
    screen.select(turn);
    screen.draw(canvas);
    return canvas;
  }

  [[nodiscard]] ui::Lines plain_board(const Theme& theme) const {
    const live::BoardScene scene = board_scene_of(context);
    ui::Lines lines = live::legend_of(theme, scene, 80);
    ui::append(lines, live::plain_board(theme, scene, 80, max_turns));
    return lines;
  }

  ui::Console console{{}};
  ui::Prompt prompt{console};
  Controller controller;
  ViewContext context{.console = console,
                      .prompt = prompt,
                      .controller = controller,
                      .way_out = ui::tr("leave"),
                      .what_enter_does = ui::tr("play again")};
};

struct InFrench {
  InFrench() { ui::set_language(Language::french); }
  ~InFrench() { ui::set_language(Language::english); }
  InFrench(const InFrench&) = delete;
  InFrench& operator=(const InFrench&) = delete;
};

TEST_CASE("the board of digits, in windows of each size") {
  const Played played(game_of("bulls", "4271"),
                      {"1234", "5678", ":mark 3", ":mark 44", ":cell 2 7"});
  check_picture("board-digits", played.board(colourful, 80, 24, "42"));
  check_picture("board-large", played.board(colourful, 120, 40, "42"));
  check_picture("board-small-ascii", played.board(bare, 36, 14, "42"));
  check_picture("board-too-small", played.board(colourful, 20, 6));
}

TEST_CASE("the board of pegs, with a command being typed") {
  const Played played(game_of("mastermind", "1123"), {"1122", "3456", ":mark 6"});
  check_picture("board-pegs", played.board(colourful, 80, 24, ":hi\t"));
}

TEST_CASE("large pegs are square, and keep their colours in a row once they are ruled out") {
  const Played played(game_of("mastermind", "1123"), {"1122", "4456"});
  check_picture("board-pegs-large", played.board(colourful, 120, 40));
}

TEST_CASE("rows that touch have no filled tiles") {
  Game game = game_of("mastermind", "1123");
  game.terms.tries = 20;
  const Played played(game, {"1111", "2222", "3333", "4444", "5555", "6666", "1122", "1133", "2233",
                             "1212", "3211"});
  check_picture("board-pegs-long", played.board(colourful, 80, 24));
}

TEST_CASE("the board of words, in eight colours") {
  const Played played(game_of("words5/colours", "crane"), {"slate", "nacre"});
  check_picture("board-words", played.board(eight_colours, 80, 24, "cr"));
}

TEST_CASE("the board of Wordle, without colour, over the notebook and in French") {
  Game game = game_of("words5/colours", "stair");
  game.terms.tries = wordle_tries;
  const Played played(game, {"crane", "moist"});
  check_picture("board-wordle-ascii", played.board(bare, 80, 24, "st"));
  check_picture("board-wordle-notebook", played.board(bare, 80, 24, "\t"));
  const InFrench french;
  check_picture("board-wordle-french", played.board(colourful, 120, 40, "st"));
}

TEST_CASE("the board of a duel has the notebook of the side to move") {
  const Played played(duel_between_friends(game_of("bulls", "4271"), "9035"),
                      {":mark 9", "1234", "5678", "4210", ":mark 6"});
  check_picture("board-duel", played.board(colourful, 100, 30));
  check_picture("plain-duel-ascii", played.plain_board(bare));
}

TEST_CASE("the board in French, while the notebook has the keys") {
  const InFrench french;
  const Played played(game_of("mastermind", "1123"), {"1122"});
  check_picture("board-french", played.board(colourful, 80, 24, "\t"));
}

// The rules are small, so that every grade is proved in time on the slowest machine.
TEST_CASE("the ending opens on the outcome, and keeps the rows of a long game apart") {
  check_picture("ending",
                Played(game_of("3x4", "123"), {"111", "112", "132", "123"}).ending(80, 24));
  check_picture("ending-long", Played(game_of("3x4", "123"),
                                      {"111", "222", "333", "444", "112", "113", "132", "123"})
                                   .ending(80, 24, 4));
  const Played duel(duel_between_friends(game_of("3x4", "123"), "441"),
                    {"112", "111", "123", "144"});
  check_picture("ending-duel", duel.ending(100, 24));
}

TEST_CASE("the menu on a first visit") {
  REQUIRE(setenv("BULLS_NOW", "2026-03-01T12:00:00Z", 1) == 0);
  ui::Console console({});
  MenuItems items(console, {});
  Canvas canvas(colourful, 80, 24);
  MenuScreen(items, items.first_selected()).draw(canvas);
  check_picture("menu", canvas);
}

TEST_CASE("the plain board, and what a live one leaves in the scrollback") {
  const Played digits(game_of("bulls", "4271"),
                      {"1234", "5678", ":mark 3", ":mark 44", ":cell 2 7"});
  check_picture("plain-digits", digits.plain_board(colourful));
  const Played pegs(game_of("mastermind", "1123"), {":easy", "1122", "3456"});
  check_picture("plain-pegs-easy", pegs.plain_board(colourful));
  check_picture("scrollback", live::lasting_record(colourful, ui::bold("Practice"),
                                                   board_scene_of(pegs.context), 80));
}

}  // namespace
}  // namespace bulls
