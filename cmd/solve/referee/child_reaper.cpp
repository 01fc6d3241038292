#include "cmd/solve/referee/child_reaper.hpp"

#include <sys/wait.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <csignal>
#include <filesystem>
#include <utility>

#include "core/support/text.hpp"

namespace bulls {
namespace {

std::set<pid_t> own_children() {
  std::set<pid_t> children;
  siginfo_t info{};
  if (waitid(P_ALL, 0, &info, WEXITED | WNOHANG | WNOWAIT) != 0) return children;
  std::error_code failure;
  for (std::filesystem::directory_iterator entry("/proc", failure), end; !failure && entry != end;
       entry.increment(failure)) {
    const auto id = parse_number<pid_t>(entry->path().filename().string());
    // Only one's own child can be waited for.
    if (id && waitid(P_PID, static_cast<id_t>(*id), &info, WEXITED | WNOHANG | WNOWAIT) == 0)
      children.insert(*id);
  }
  return children;
}

}  // namespace

ChildReaper::ChildReaper() : earlier_children_(own_children()) {
  // If it were inherited as ignored, children would vanish before they could be asked how they
  // ended.
  static_cast<void>(std::signal(SIGCHLD, SIG_DFL));
#ifdef __linux__
  prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
}

void ChildReaper::sweep() {
  // Ending one orphan may make more.
  for (bool found = true; std::exchange(found, false);) {
    for (const pid_t id : own_children()) {
      if (earlier_children_.contains(id) || kill(id, SIGKILL) != 0) continue;
      waitpid(id, nullptr, 0);
      found = true;
    }
  }
}

}  // namespace bulls
