#pragma once

// Jobs and results as single words that need no quoting in a shell. Each ends in a checksum, and
// is valid only in the version that wrote it.

#include <map>
#include <string>
#include <string_view>

#include "core/solver/jobs/jobs.hpp"

namespace bulls {

std::string to_text(const Job& job);
std::string to_text(const JobResult& result);

Job parse_job(std::string_view text, const ListResolver& resolver = nullptr);
JobResult parse_job_result(std::string_view text, const ListResolver& resolver = nullptr);

// A name that no other job has, of any proof, and that is fit for a file.
std::string file_name_of(const Job& job);

// The jobs of one proof, and which of them have a result. It needs no word list.
class JobList {
 public:
  // Throws unless the line is a job, and of the same proof as those before it.
  void add(std::string_view line);
  // Throws if some job of the proof was not added.
  void require_whole() const;

  // The result that ends the line, if it is whole and of a job in the list. Whatever stands before
  // it, such as a greeting or what a killed job had written, does not count.
  std::optional<std::string_view> take_result(std::string_view line);
  // The jobs that have no result, in their order.
  [[nodiscard]] std::vector<std::string> pending() const;

 private:
  std::uint64_t proof_ = 0;
  std::size_t count_ = 0;
  std::map<std::string, std::size_t> numbers_;  // By each job's line.
  std::map<std::size_t, std::string> pending_;
};

}  // namespace bulls
