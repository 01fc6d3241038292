#pragma once

#include "core/solver/driver/driver.hpp"
#include "core/solver/jobs/jobs.hpp"
#include "core/solver/search/search.hpp"

namespace bulls {

// A job must see every guess, or its result would prove nothing. Throws if they are too many.
Search exhaustive_search(Engine& engine, const Position& position, Deadline deadline = {});

JobResult do_job(Driver& driver, const Job& job);

}  // namespace bulls
