#include "core/solver/kernels/x86_features.hpp"

#if defined(__x86_64__) || defined(__i386__)
#include <cpuid.h>

namespace bulls {

bool runs_ssse3() {
  return __builtin_cpu_supports("sse2") && __builtin_cpu_supports("ssse3");
}

bool runs_avx2() {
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

bool runs_avx512() {
  return runs_avx2() && __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512cd") &&
         __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512dq") &&
         __builtin_cpu_supports("avx512bw");
}

}  // namespace bulls
#endif
