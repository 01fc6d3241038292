#include "cmd/grading.hpp"

#include <atomic>

#include "cmd/system/log.hpp"
#include "cmd/ui/language.hpp"
#include "cmd/ui/progress.hpp"

namespace bulls {

void Grading::for_each(std::size_t games, const std::function<void(std::size_t)>& visit) {
  constexpr double seconds_between_writes = 2;
  std::atomic<std::size_t> done = 0;
  const ui::Progress progress(console_,
                              [&] { return ui::tr("Grading game {} of {}", done + 1, games); });
  for (Deadline next_write = Deadline::in(seconds_between_writes); done < games; ++done) {
    visit(done);
    if (!next_write.passed()) continue;
    keep_new_grades();
    next_write = Deadline::in(seconds_between_writes);
  }
  keep_new_grades();
}

void Grading::keep_new_grades() try {
  if (const Store::Grades grades = book_.take_new_pages(); !grades.empty())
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
