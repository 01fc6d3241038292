#pragma once

// A checkpoint is a line that names its proof, the entries of a checkpoint log, and a checksum.

#include <string>

#include "core/rules/position.hpp"
#include "core/solver/options.hpp"
#include "core/solver/search/checkpoint_log.hpp"

namespace bulls {

// All that decides what a search may conclude, in words that a person can compare.
std::string name_of_proof(const Variant& variant, const SolverOptions& options,
                          const Position& start);

std::string write_checkpoint(std::string_view proof, const CheckpointLog::Entries& entries);
// Throws unless it is whole, and of this proof.
CheckpointLog::Entries read_checkpoint(std::string_view proof, std::string_view bytes);

}  // namespace bulls
