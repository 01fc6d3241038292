#pragma once

// Jobs and results as single words that need no quoting in a shell. Each ends in a checksum, and
// is valid only in the version that wrote it.

#include <string>
#include <string_view>

#include "core/solver/jobs/jobs.hpp"

namespace bulls {

std::string to_text(const Job& job);
std::string to_text(const JobResult& result);

Job parse_job(std::string_view text, const ListResolver& resolver = nullptr);
JobResult parse_job_result(std::string_view text, const ListResolver& resolver = nullptr);

}  // namespace bulls
