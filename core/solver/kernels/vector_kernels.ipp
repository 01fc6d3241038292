// All the kernels of one target. It is included once for each, so it has no guard.

#include "core/solver/kernels/vector_lanes.ipp"
// These build on it.
#include "core/solver/kernels/vector_counting.ipp"
#include "core/solver/kernels/vector_scoring.ipp"

namespace bulls::HWY_NAMESPACE {
namespace {

constexpr Kernels kernels_named(std::string_view name) {
  return {
      name,  score,        transpose,   answer, weigh_by_pairs,          reach,
      count, count_common, bound_reach, weigh,  bounds_of<std::uint8_t>, bounds_of<std::int32_t>,
      sift};
}

}  // namespace
}  // namespace bulls::HWY_NAMESPACE
