#include "core/support/cgroup.hpp"

#include <algorithm>
#include <fstream>

#include "core/support/text.hpp"

namespace bulls {
namespace {

namespace fs = std::filesystem;

// Nothing for `max` or -1, which mean that there is no limit.
std::optional<std::uint64_t> number_in(const fs::path& file, std::size_t place = 0) {
  std::ifstream stream(file);
  std::string word;
  for (std::size_t i = 0; i <= place; ++i) stream >> word;
  return stream ? parse_number<std::uint64_t>(word) : std::nullopt;
}

std::optional<std::uint64_t> cores_in(std::optional<std::uint64_t> quota,
                                      std::optional<std::uint64_t> period) {
  if (!quota || !period || *period == 0) return std::nullopt;
  return std::max<std::uint64_t>((*quota + *period - 1) / *period, 1);
}

void tighten(std::optional<std::uint64_t>& limit, std::optional<std::uint64_t> other) {
  if (other) limit = std::min(*other, limit.value_or(*other));
}

}  // namespace

CgroupLimits cgroup_limits(const fs::path& root) {
  CgroupLimits limits;
  std::ifstream groups(root / "proc/self/cgroup");
  for (std::string line; std::getline(groups, line);) {
    // A line is NUMBER:CONTROLLERS:PATH, with no controllers in version 2.
    const std::vector<std::string_view> parts = fields(line, ':');
    if (parts.size() < 3) continue;
    const bool has_cpu = parts[1] == "cpu" || parts[1].find("cpu,") != std::string_view::npos ||
                         parts[1].ends_with(",cpu");
    if (!parts[1].empty() && parts[1] != "memory" && !has_cpu) continue;
    for (fs::path group = fs::path(parts[2]).relative_path();; group = group.parent_path()) {
      const fs::path folder = root / "sys/fs/cgroup" / parts[1] / group;
      if (parts[1].empty()) {
        tighten(limits.memory_bytes, number_in(folder / "memory.max"));
        tighten(limits.cores,
                cores_in(number_in(folder / "cpu.max"), number_in(folder / "cpu.max", 1)));
      } else if (has_cpu) {
        tighten(limits.cores, cores_in(number_in(folder / "cpu.cfs_quota_us"),
                                       number_in(folder / "cpu.cfs_period_us")));
      } else {
        tighten(limits.memory_bytes, number_in(folder / "memory.limit_in_bytes"));
      }
      if (group.empty()) break;
    }
  }
  return limits;
}

}  // namespace bulls
