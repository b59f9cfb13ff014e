/* Ids, barriers and shared memory for kernels in C and C++ that llspv compiles. It needs clang.
   SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception */

#ifndef LLSPV_KERNEL_H
#define LLSPV_KERNEL_H

#ifdef __cplusplus
extern "C" {
#endif

/* `axis` is 0, 1 or 2. */
#define LLSPV_QUERY(name, symbol) unsigned name(unsigned axis) __asm__(symbol) __attribute__((const))
LLSPV_QUERY(llspv_global_id, "__llspv_thread_id");
LLSPV_QUERY(llspv_local_id, "__llspv_thread_id_in_group");
LLSPV_QUERY(llspv_group_id, "__llspv_group_id");
LLSPV_QUERY(llspv_group_size, "__llspv_workgroup_size");
LLSPV_QUERY(llspv_group_count, "__llspv_num_workgroups");
#undef LLSPV_QUERY

/* Waits for the workgroup, and makes its writes to shared memory and to buffers visible to it.
   Compile with -fconvergent-functions, or clang may copy a call of a function that calls this. */
void llspv_barrier(void) __asm__("__llspv_all_memory_barrier_with_group_sync")
    __attribute__((convergent));

#ifdef __cplusplus
}
#endif

/* A variable that a workgroup shares, and that starts undefined: `LLSPV_SHARED float tile[64];`.
   `used` stops the optimiser from assuming that a barrier cannot change it. */
#ifdef __APPLE__
#define LLSPV_SHARED static __attribute__((used, section("__DATA,.workgroup")))
#else
#define LLSPV_SHARED static __attribute__((used, section(".workgroup")))
#endif

#endif
