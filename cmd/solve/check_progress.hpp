#pragma once

#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "cmd/system/timer.hpp"
#include "cmd/ui/console.hpp"
#include "core/rules/notation.hpp"
#include "core/rules/position.hpp"

namespace bulls {

// The first guesses that `solve check` has refuted. While it lives, it keeps them in the
// checkpoint, if there is one, whose layout is in docs/formats.md. Any thread may call it.
class CheckProgress {
 public:
  // Throws if the checkpoint can be neither taken up nor begun.
  CheckProgress(ui::Console& console, const Position& position, std::uint64_t at_least,
                std::optional<std::string> checkpoint);
  ~CheckProgress();
  CheckProgress(const CheckProgress&) = delete;
  CheckProgress& operator=(const CheckProgress&) = delete;

  [[nodiscard]] std::vector<Code> refuted() const;
  // This makes `done` of the `count` guesses that need a search.
  void add(Code guess, std::size_t done, std::size_t count);
  [[nodiscard]] std::string in_words() const;

 private:
  void read(std::string_view file);
  [[nodiscard]] std::string text() const;
  void save();

  ui::Console& console_;
  Notation notation_;
  std::string claim_;
  std::optional<std::string> path_;
  std::vector<std::string> builds_;

  mutable std::mutex mutex_;
  std::vector<Code> refuted_;
  std::size_t done_ = 0;
  std::size_t count_ = 0;

  std::string saved_;
  std::optional<Timer> saver_;
};

}  // namespace bulls
