#include "core/store/store.hpp"

#include <unistd.h>

#include "tests/helpers.hpp"

namespace bulls {
namespace {

struct Home {
  Home() = default;
  Home(const Home&) = delete;
  Home& operator=(const Home&) = delete;
  ~Home() {
    std::error_code ignored;
    std::filesystem::remove_all(path, ignored);
  }
  std::filesystem::path path =
      std::filesystem::temp_directory_path() / ("bulls-test-" + std::to_string(getpid()));
};

SavedGame daily_with_id(std::uint64_t id) {
  SavedGame saved{daily_game(Mode::daily, {1})};
  saved.game.id = game_id(id, 0);
  return saved;
}

TEST_CASE("reading creates nothing") {
  const Home home;
  CHECK(Store(home.path, Store::Access::read, test_lists()).dailies(DailyKind::bulls).empty());
  CHECK(!std::filesystem::exists(home.path));
}

TEST_CASE("a game comes back whole") {
  const Home home;
  SavedGame saved = daily_with_id(1);
  saved.game.terms.level = Level::easy;
  saved.game.play(Rules{}.secret_at(9), {});
  saved.game.notebook.cycle({2, 5});
  saved.game.hints = 2;
  CHECK(Store(home.path, Store::Access::write, test_lists()).save(saved));
  const Game back = Store(home.path, Store::Access::read, test_lists()).find("00000").game;
  CHECK((back.turns == saved.game.turns && back.notebook == saved.game.notebook &&
         back.hints == 2 && !back.is_over()));
}

TEST_CASE("a writer who is behind gets the stored game instead") {
  const Home home;
  Store store(home.path, Store::Access::write, test_lists());
  SavedGame first = daily_with_id(1);
  SavedGame second = daily_with_id(2);
  CHECK(store.save(first));
  CHECK(!store.save(second));
  CHECK(second.game.id == first.game.id);
  second.game.give_up({});
  CHECK(store.save(second));
  first.game.play(first.game.secret, {});
  CHECK(!store.save(first));
  CHECK(first.game.state() == State::lost);
}

TEST_CASE("an import is all or nothing") {
  const Home home;
  Store store(home.path, Store::Access::write, test_lists());
  Game game = daily_with_id(1).game;
  game.give_up({});
  const auto offer_twice_and_fail = [&](Import& import) {
    CHECK(import.offer(game) == Merged::added);
    CHECK(import.offer(game) == Merged::known);
    throw bad_input("the next game is bad");
  };
  CHECK_ERROR(store.import(offer_twice_and_fail), "the next game is bad");
  CHECK(!store.last_game(true));
}

}  // namespace
}  // namespace bulls
