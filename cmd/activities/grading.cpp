#include "cmd/activities/grading.hpp"

#include <atomic>

#include "cmd/system/log.hpp"
#include "cmd/ui/language.hpp"
#include "cmd/ui/progress.hpp"

namespace bulls {

void Grading::grade_all(std::span<const Game* const> games) {
  constexpr double seconds_between_writes = 2;
  std::atomic<std::size_t> done = 0;
  const ui::Progress progress(
      console_, [&] { return ui::tr("Grading game {} of {}", done + 1, games.size()); });
  Deadline next_write = Deadline::in(seconds_between_writes);
  // A batch doubles while batches are quick and halves when one is slow, so progress stays smooth.
  for (std::size_t batch = 2; done < games.size();) {
    const Deadline quick = Deadline::in(0.1);
    const auto some = games.subspan(done, std::min(batch, games.size() - done));
    cache_.prepare(some);
    done += some.size();
    batch = quick.passed() ? std::max<std::size_t>(batch / 2, 2)
                           : std::min<std::size_t>(2 * batch, 256);
    if (!next_write.passed()) continue;
    keep_new_grades();
    next_write = Deadline::in(seconds_between_writes);
  }
  keep_new_grades();
}

void Grading::grade(std::span<const Game> games, bool (*wanted)(const Game&)) {
  std::vector<const Game*> chosen;
  for (const Game& game : games)
    if (wanted(game)) chosen.push_back(&game);
  grade_all(chosen);
}

void Grading::keep_new_grades() try {
  if (const Store::Grades grades = cache_.take_new_pages(); !grades.empty())
    store_.keep_grades(grades);
} catch (const Error& error) {
  // They can be worked out again, so a store that cannot be written is no reason to stop.
  log_line(error.what());
}

std::vector<Game> finished_games(const Store& store) {
  std::vector<Game> games;
  store.for_each_game(Store::Order::oldest_first, std::nullopt, [&](const Game& game) {
    if (game.is_over()) games.push_back(game);
  });
  return games;
}

}  // namespace bulls
