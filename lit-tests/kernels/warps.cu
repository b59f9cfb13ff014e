// A block of 8 is part of one warp, and fits in lavapipe's subgroup.
// RUN: run-shader %s --workgroup-size 8
// RUN: clang-22 --cuda-device-only --cuda-gpu-arch=sm_75 --cuda-feature=+ptx70 -nocudainc \
// RUN:   -nocudalib -w -S -emit-llvm %s -o - | llspv - -o %t --reflect - 2>&1 | FileCheck %s
// CHECK: warning: {{.*}}32{{.*}}wave-size
// CHECK: "min_subgroup_size": 32

#include "Inputs/cuda.h"

__global__ void k(const int *in, int (*out)[8]) {
  const unsigned all = 0xff, lane = __nvvm_read_ptx_sreg_laneid(), width4 = 28 << 8;
  int x = in[lane];
  out[0][lane] = __nvvm_shfl_sync_idx_i32(all, x, 1, width4 | 31);
  out[1][lane] = __nvvm_shfl_sync_up_i32(all, x, 2, 0);
  out[2][lane] = __nvvm_shfl_sync_down_f32(all, x, 1, width4 | 31);
  out[3][lane] = __nvvm_shfl_sync_bfly_i32(all, x, 4, 31);
  __nvvm_bar_warp_sync(all);
  out[4][lane] = __nvvm_vote_ballot_sync(all, x & 1) & __nvvm_read_ptx_sreg_lanemask_lt();
  out[5][lane] = __nvvm_vote_all_sync(all, x > 10) + 2 * __nvvm_vote_any_sync(all, x > 16);
  out[6][lane] = __nvvm_match_any_sync_i32(all, x % 3);
}

// SUBGROUP-SIZE: 8+
// BUFFER: 0 i32 10 11 12 13 14 15 16 17
// BUFFER: 1 i32 0*56
// EXPECT: 1 i32 11 11 11 11 15 15 15 15
//   + 10 11 10 11 12 13 14 15
//   + 11 12 13 13 15 16 17 17
//   + 14 15 16 17 10 11 12 13
//   + 0 0 2 2 10 10 42 42
//   + 2*8
//   + 0x49 0x92 0x24 0x49 0x92 0x24 0x49 0x92
