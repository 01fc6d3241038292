#include "cmd/solve/checkpoint_saver.hpp"

#include <utility>

#include "cmd/system/environment.hpp"
#include "cmd/system/files.hpp"
#include "cmd/system/log.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

constexpr double seconds_between_saves = 15;
constexpr double seconds_between_looks = 0.02;

}  // namespace

CheckpointSaver::CheckpointSaver(ui::Console& console, Solver& solver, const Position& start,
                                 std::optional<std::string> checkpoint,
                                 std::function<Message()> farewell)
    : console_(console),
      solver_(solver),
      path_(std::move(checkpoint)),
      farewell_(std::move(farewell)) {
  if (path_) {
    const std::string earlier = read_if_present(*path_).value_or("");
    located([&] { return printable(*path_); },
            [&] {
              for (const std::string& build :
                   solver.keep_checkpoint(start, earlier, std::string(build_name())))
                log_line("checkpoint written by: " + printable(build));
            });
    // A folder that cannot be written is better found now than after an hour.
    replace_file(*path_, solver.checkpoint());
    next_save_ = Deadline::in(seconds_between_saves / 3);
  }
  watch_.emplace(seconds_between_looks, [this] {
    keep_watch();
    return seconds_between_looks;
  });
}

// NOLINTNEXTLINE(bugprone-exception-escape): messages never go to standard output, which may throw.
CheckpointSaver::~CheckpointSaver() {
  watch_.reset();
  if (DeferredSignals::pending() == 0) save();
  leave_if_stopped();
}

void CheckpointSaver::keep_watch() {
  leave_if_stopped();
  if (!next_save_.passed()) return;
  save();
  next_save_ = Deadline::in(seconds_between_saves);
}

// The proof is worth more than its checkpoint, so a full disk does not end it.
bool CheckpointSaver::save() {
  if (!path_) return false;
  try {
    replace_file(*path_, solver_.checkpoint());
    has_warned_ = false;
  } catch (const Error& error) {
    if (!std::exchange(has_warned_, true))
      console_.print_warning(msg("{}; the checkpoint stays as it was", error.message()));
  }
  return !has_warned_;
}

// The search is left running, since unwinding it would only delay the end.
void CheckpointSaver::leave_if_stopped() {
  const int signal = DeferredSignals::pending();
  if (signal == 0) return;
  const bool is_saved = save();
  console_.print_diagnostic(farewell_());
  if (is_saved && path_)
    console_.print_diagnostic(msg("the same command goes on from {}", printable(*path_)));
  die_of(signal);
}

}  // namespace bulls
