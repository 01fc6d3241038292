#include "core/support/cgroup.hpp"

#include <unistd.h>

#include <fstream>
#include <map>

#include "tests/helpers.hpp"

namespace bulls {
namespace {

CgroupLimits limits_among(const std::map<std::string, std::string>& files) {
  const auto root =
      std::filesystem::temp_directory_path() / ("bulls-cgroup-" + std::to_string(getpid()));
  for (const auto& [name, text] : files) {
    std::filesystem::create_directories((root / name).parent_path());
    std::ofstream(root / name) << text << '\n';
  }
  const CgroupLimits limits = cgroup_limits(root);
  std::filesystem::remove_all(root);
  return limits;
}

TEST_CASE("the tightest limit of a group and those above it holds") {
  const CgroupLimits limits = limits_among({{"proc/self/cgroup", "0::/job/step"},
                                            {"sys/fs/cgroup/job/memory.max", "1000"},
                                            {"sys/fs/cgroup/job/cpu.max", "max 100000"},
                                            {"sys/fs/cgroup/job/step/memory.max", "max"},
                                            {"sys/fs/cgroup/job/step/cpu.max", "150000 100000"}});
  CHECK((limits.cores == 2U && limits.memory_bytes == 1000U));
}

TEST_CASE("version 1 of cgroups has a folder for each controller") {
  const CgroupLimits limits =
      limits_among({{"proc/self/cgroup", "4:memory:/box\n3:cpu,cpuacct:/box"},
                    {"sys/fs/cgroup/memory/memory.limit_in_bytes", "2000"},
                    {"sys/fs/cgroup/cpu,cpuacct/cpu.cfs_quota_us", "50000"},
                    {"sys/fs/cgroup/cpu,cpuacct/cpu.cfs_period_us", "100000"}});
  CHECK((limits.cores == 1U && limits.memory_bytes == 2000U));
  CHECK(!limits_among({{"proc/self/cgroup", "0::/"}}).cores);
}

}  // namespace
}  // namespace bulls
