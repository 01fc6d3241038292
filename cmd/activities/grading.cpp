#include "cmd/activities/grading.hpp"

#include <algorithm>
#include <atomic>

#include "cmd/system/log.hpp"
#include "cmd/system/signals.hpp"
#include "cmd/ui/language.hpp"
#include "cmd/ui/progress.hpp"

namespace bulls {

void Grading::grade_all(std::span<const Game* const> games) {
  constexpr double seconds_between_looks = 0.05;
  constexpr double seconds_between_writes = 0.5;
  std::atomic<std::size_t> done = 0;
  const ui::Progress progress(console_, [&] {
    return ui::tr("Grading game {} of {}", std::min(done + 1, games.size()), games.size());
  });
  const DeferredSignals deferred;
  Deadline next_write = Deadline::in(seconds_between_writes);
  const auto keep_watch = [&] {
    const int signal = DeferredSignals::pending();
    if (signal != 0 || next_write.passed()) {
      keep_new_grades();
      next_write = Deadline::in(seconds_between_writes);
    }
    if (signal == 0) return seconds_between_looks;
    // The games under way are left running, since waiting for them would only delay the end.
    console_.show_status("");
    die_of(signal);
  };
  {
    // Only this timer's thread uses the store meanwhile.
    const Timer watch(seconds_between_looks, keep_watch);
    cache_.prepare(games, done);
  }
  keep_new_grades();
  DeferredSignals::check();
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
