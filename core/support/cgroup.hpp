#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

namespace bulls {

// What a container or a scheduler such as Slurm allows this process.
struct CgroupLimits {
  std::optional<std::uint64_t> cores = std::nullopt;  // Rounded up.
  std::optional<std::uint64_t> memory_bytes = std::nullopt;
};

// The tightest limits of its groups and those above them, in version 1 or 2 of Linux's cgroups.
CgroupLimits cgroup_limits(const std::filesystem::path& root = "/");

}  // namespace bulls
