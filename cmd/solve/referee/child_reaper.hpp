#pragma once

#include <sys/types.h>

#include <set>

namespace bulls {

// Adopts whatever the bots leave behind, even outside their process groups, and ends it.
// Children that this process had before are left alone.
class ChildReaper {
 public:
  ChildReaper();
  ~ChildReaper() { sweep(); }
  ChildReaper(const ChildReaper&) = delete;
  ChildReaper& operator=(const ChildReaper&) = delete;

  // Only while no bot is playing.
  void sweep();

 private:
  std::set<pid_t> earlier_children_;
};

}  // namespace bulls
