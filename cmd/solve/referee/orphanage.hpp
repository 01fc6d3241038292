#pragma once

#include <sys/types.h>

#include <set>

namespace bulls {

// Adopts whatever the bots leave behind, even outside their process groups, and ends it.
// Children that this process had before are left alone.
class Orphanage {
 public:
  Orphanage();
  ~Orphanage() { sweep(); }
  Orphanage(const Orphanage&) = delete;
  Orphanage& operator=(const Orphanage&) = delete;

  // Only while no bot is playing.
  void sweep();

 private:
  std::set<pid_t> strangers_;
};

}  // namespace bulls
