// Grading many games, with the grades kept in the store.
#pragma once

#include <optional>
#include <vector>

#include "cmd/ui/console.hpp"
#include "core/progress/grade_cache.hpp"
#include "core/store/store.hpp"

namespace bulls {

class Grading {
 public:
  Grading(ui::Console& console, Store& store, const Resources& resources,
          std::optional<double> seconds = std::nullopt)
      : console_(console), store_(store), cache_(store.grades(), resources, seconds) {}

  [[nodiscard]] GradeCache& cache() { return cache_; }
  // Puts the `wanted` games in the cache. It shows progress and stores new grades as it goes, so
  // that Ctrl-C loses no game that was graded.
  void grade(std::span<const Game> games, bool (*wanted)(const Game&));

 private:
  void grade_all(std::span<const Game* const> games);
  void keep_new_grades();

  ui::Console& console_;
  Store& store_;
  GradeCache cache_;
};

// Oldest first.
std::vector<Game> finished_games(const Store& store);

}  // namespace bulls
