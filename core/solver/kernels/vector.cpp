// The kernels in vector instructions. Highway compiles this file, and with it the `vector_`
// headers, once for each target. The choice among the targets is made here too, because loading
// Highway's library would slow every start.

#include <algorithm>
#include <cstring>
#include <utility>
#include <vector>

#include "core/solver/kernels/kernels.hpp"

#if defined(__x86_64__) || defined(__i386__)
#include <cpuid.h>
// The lower bits are targets beyond AVX-512, which have no kernels. Under -march=native one of them
// could become the only target.
#define HWY_DISABLED_TARGETS (HWY_AVX3 - 1)
#else
// Every 64-bit ARM has NEON, so there is nothing to choose. Where Highway thinks that it can ask
// the system, it builds for cryptographic instructions too, which some lack.
#define HWY_COMPILE_ONLY_STATIC
#define TOOLCHAIN_MISS_SYS_AUXV_H
#endif

// Highway's own assertions would need its library.
#define HWY_IS_DEBUG_BUILD 0

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/solver/kernels/vector.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>
#include <bit>
#include <functional>

#if HWY_ARCH_ARM_A64 && defined(__ARM_NEON) && !HWY_HAVE_SCALABLE
#define BULLS_NEON
#endif

#if HWY_TARGET == HWY_AVX3 || HWY_TARGET == HWY_AVX2 || HWY_TARGET == HWY_SSSE3 || \
    defined(BULLS_NEON)
HWY_BEFORE_NAMESPACE();
#include "core/solver/kernels/vector_kernels.ipp"

namespace bulls::HWY_NAMESPACE {
namespace {

#ifdef BULLS_NEON
constexpr std::string_view name = "neon";
#else
constexpr std::string_view name = lanes == 64 ? "avx512" : (lanes == 32 ? "avx2" : "ssse3");
#endif
constexpr Kernels kernels = kernels_named(name);

}  // namespace
}  // namespace bulls::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif

#if HWY_ONCE
namespace bulls {

#if HWY_ARCH_X86
namespace {

// Whether this processor has every feature that a target's kernels are compiled with. A virtual
// machine may hide any one of them.
[[maybe_unused]] bool runs_ssse3() {
  return __builtin_cpu_supports("sse2") && __builtin_cpu_supports("ssse3");
}

[[maybe_unused]] bool runs_avx2() {
  // Not every compiler has a name for these.
  unsigned features = 0;
  unsigned extended = 0;
  unsigned unused = 0;
  __get_cpuid(1, &unused, &unused, &features, &unused);
  __get_cpuid(0x80000001, &unused, &unused, &extended, &unused);
  return runs_ssse3() && (features & bit_F16C) != 0 && (extended & bit_LZCNT) != 0 &&
         __builtin_cpu_supports("sse4.1") && __builtin_cpu_supports("sse4.2") &&
         __builtin_cpu_supports("popcnt") && __builtin_cpu_supports("pclmul") &&
         __builtin_cpu_supports("aes") && __builtin_cpu_supports("avx") &&
         __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
         __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("fma");
}

[[maybe_unused]] bool runs_avx512() {
  return runs_avx2() && __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512cd") &&
         __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512dq") &&
         __builtin_cpu_supports("avx512bw");
}

}  // namespace
#endif

std::span<const Kernels* const> supported_kernels() {
  static const std::vector<const Kernels*> supported = [] {
    std::vector<const Kernels*> found;
#if HWY_TARGETS & HWY_AVX3
    if (runs_avx512()) found.push_back(&N_AVX3::kernels);
#endif
#if HWY_TARGETS & HWY_AVX2
    if (runs_avx2()) found.push_back(&N_AVX2::kernels);
#endif
#if HWY_TARGETS & HWY_SSSE3
    if (runs_ssse3()) found.push_back(&N_SSSE3::kernels);
#endif
#ifdef BULLS_NEON
    found.push_back(&HWY_STATIC_DISPATCH(kernels));
#endif
    found.push_back(&portable_kernels);
    return found;
  }();
  return supported;
}

}  // namespace bulls
#endif
