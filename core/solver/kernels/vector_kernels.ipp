// All the kernels of one target. It is included once for each, so it has no guard.

// Each of these builds on those before it.
// clang-format off
#include "core/solver/kernels/vector_lanes.ipp"
#include "core/solver/kernels/vector_scoring.ipp"
#include "core/solver/kernels/vector_counting.ipp"
#include "core/solver/kernels/vector_multisets.ipp"
#include "core/solver/kernels/vector_multiset_scan.ipp"
#include "core/solver/kernels/vector_multiset_survey.ipp"
// clang-format on

namespace bulls::HWY_NAMESPACE {
namespace {

template <std::size_t Length>
constexpr MultisetKernels multiset_kernels{
    split<Length>, advance<Length>, list_rows, weigh_multisets<Length>, count_arrangements<Length>,
    least_weight,  list_below};

constexpr Kernels kernels_named(std::string_view name) {
  return {name,
          score,
          transpose,
          answer,
          keep_hints,
          reach_by_pairs,
          weigh_by_pairs,
          weigh_counts,
          reach,
          count,
          weigh,
          bounds_of<std::uint8_t>,
          bounds_of<std::int32_t>,
          sift,
          {multiset_kernels<4>, multiset_kernels<5>, multiset_kernels<6>}};
}

}  // namespace
}  // namespace bulls::HWY_NAMESPACE
