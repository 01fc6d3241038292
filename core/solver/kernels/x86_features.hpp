#pragma once

// Whether this processor has every feature that a target's kernels are compiled with. A virtual
// machine may hide any one of them.

namespace bulls {

bool runs_ssse3();
bool runs_avx2();
bool runs_avx512();

}  // namespace bulls
