// RUN: run-shader %s --entry reverse --workgroup-size 4
// RUN: run-shader %s --entry reverse --workgroup-size 4 -X-xc++
// RUN: run-shader %s --entry reverse --workgroup-size 4 -X--target=aarch64-linux-gnu
// RUN: run-shader %s --entry reverse --workgroup-size 4 -X--target=arm64-apple-macos
// RUN: run-shader %s --entry reverse --workgroup-size 4 -X--target=x86_64-pc-windows-msvc

#include <llspv_kernel.h>

LLSPV_SHARED int tile[4];

void reverse(int *data) {
  unsigned lane = llspv_local_id(0);
  tile[lane] = data[llspv_global_id(0)];
  llspv_barrier();
  data[llspv_global_id(0)] =
      tile[llspv_group_size(0) - 1 - lane] + 100 * llspv_group_id(0) + 1000 * llspv_group_count(0);
}

// DISPATCH: 2
// BUFFER: 0 i32 1 2 3 4 5 6 7 8
// EXPECT: 0 i32 2004 2003 2002 2001 2108 2107 2106 2105
