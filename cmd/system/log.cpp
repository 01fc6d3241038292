#include "cmd/system/log.hpp"

#include <chrono>
#include <cstdio>

#include "core/game/calendar.hpp"
#include "core/support/format.hpp"

namespace bulls {
namespace {

bool is_log_enabled = false;

}  // namespace

void enable_log() {
  is_log_enabled = true;
}

void log_line(std::string_view text) {
  using namespace std::chrono;
  if (!is_log_enabled) return;
  const auto exact = floor<milliseconds>(system_clock::now());
  const Instant local = local_time_of(floor<seconds>(exact));
  const hh_mm_ss time(local - day_of(local));
  const std::string line =
      formatted("[{:02}:{:02}:{:02}.{:03}] {}\n", time.hours().count(), time.minutes().count(),
                time.seconds().count(), exact.time_since_epoch().count() % 1000, text);
  // One call writes the whole line, so the lines of two threads never mix.
  static_cast<void>(std::fputs(line.c_str(), stderr));
}

}  // namespace bulls
