// The grades of many games, each worked out once.
#pragma once

#include <atomic>
#include <deque>
#include <mutex>
#include <optional>
#include <span>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

#include "core/analysis/analysis.hpp"
#include "core/coach/explanation.hpp"
#include "core/game/game.hpp"
#include "core/support/workers.hpp"

namespace bulls {

// What statistics need of an analysis.
struct Scorecard {
  struct Entry {
    double loss = 0;
    double luck = 0;
    Grade grade = Grade::best;
    std::vector<MoveFault> faults;
  };

  [[nodiscard]] double loss() const;
  [[nodiscard]] double luck() const;

  std::vector<Entry> moves;
  std::optional<double> estimated_in;  // The seconds that a move had, if they proved too few.
};

class GradeCache {
 public:
  // A game and its scorecard, as texts that only this version need understand.
  using Page = std::pair<std::string, std::string>;

  // With no `seconds` a move gets what a player will wait, and the book's best guesses are trusted.
  GradeCache(std::vector<Page> known, const Resources& resources,
             std::optional<double> seconds = std::nullopt);

  // Nothing if it cannot be graded in the time.
  std::optional<Scorecard> scorecard_of(const Game& game);
  // Grades some games ahead, one on each thread. Within a game there is little to share out.
  // `done` counts them.
  void prepare(std::span<const Game* const> games, std::atomic<std::size_t>& done);
  // Those written since the last call. Any thread may ask.
  std::vector<Page> take_new_pages() {
    const std::lock_guard lock(mutex_);
    return std::exchange(new_pages_, {});
  }

 private:
  std::optional<Scorecard> scorecard_by(Analyst& analyst, const Game& game);

  std::unordered_map<std::string, std::string> pages_;
  std::vector<Page> new_pages_;
  std::mutex mutex_;  // For the pages.
  std::deque<Analyst> analysts_;
  Workers workers_;
  double seconds_;
};

}  // namespace bulls
