#pragma once

#include <functional>

#include "cmd/system/signals.hpp"
#include "cmd/system/timer.hpp"
#include "cmd/ui/console.hpp"
#include "core/solver/solver.hpp"

namespace bulls {

// While it lives, what a search has proved outlasts the process: it goes to the checkpoint at
// intervals, if there is one, and a signal to stop saves it and prints the `farewell`.
class CheckpointSaver {
 public:
  // Throws if the checkpoint can be neither taken up nor begun.
  CheckpointSaver(ui::Console& console, Solver& solver, const Position& start,
                  std::optional<std::string> checkpoint, std::function<Message()> farewell);
  // Saves once more, whether the search ended or its time ran out.
  ~CheckpointSaver();
  CheckpointSaver(const CheckpointSaver&) = delete;
  CheckpointSaver& operator=(const CheckpointSaver&) = delete;

 private:
  void keep_watch();
  bool save();
  void leave_if_stopped();

  ui::Console& console_;
  const Solver& solver_;
  std::optional<std::string> path_;
  std::function<Message()> farewell_;
  Deadline next_save_;
  bool has_warned_ = false;
  DeferredSignals deferred_;
  std::optional<Timer> watch_;
};

}  // namespace bulls
