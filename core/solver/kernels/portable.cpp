// The kernels for processors without a vector target. Highway emulates the vectors in plain C++.

#include <algorithm>
#include <cstring>
#include <utility>

#include "core/solver/kernels/kernels.hpp"

#define HWY_COMPILE_ONLY_EMU128
// Highway distrusts GCC before 12.3 for a fault in multiplying, by an operation that is not used.
#define HWY_BROKEN_EMU128 0
// Highway's own assertions would need its library.
#define HWY_IS_DEBUG_BUILD 0
#include <hwy/highway.h>
#include <bit>
#include <functional>

#include "core/solver/kernels/vector_kernels.ipp"

namespace bulls {

const Kernels portable_kernels = HWY_NAMESPACE::kernels_named("portable");

}  // namespace bulls
