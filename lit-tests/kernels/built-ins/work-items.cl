// Indices and sizes, barriers, fences and atomic operations.
// RUN: compare-opencl %s --workgroup-size 4,3,2 --groups 3,2,2 --integer 1000 --bytes 131072 \
// RUN:   -- -cl-std=CL3.0

kernel void indices(global ulong *out) {
  out += 40 * get_global_linear_id();
  *out++ = get_work_dim();
  *out++ = get_local_linear_id();
#ifdef REFERENCE
#pragma unroll // PoCL needs the axis to be a constant.
#endif
  for (uint axis = 0; axis < 3; axis++) {
    *out++ = get_global_id(axis);
    *out++ = get_local_id(axis);
    *out++ = get_group_id(axis);
    *out++ = get_global_size(axis);
    *out++ = get_local_size(axis);
    *out++ = get_enqueued_local_size(axis);
    *out++ = get_num_groups(axis);
    *out++ = get_global_offset(axis);
  }
}

kernel void barriers(global int *data, global int *out, local int *tile) {
  size_t i = get_global_linear_id(), lane = get_local_linear_id();
  tile[lane] = data[i];
  write_mem_fence(CLK_LOCAL_MEM_FENCE);
  barrier(CLK_LOCAL_MEM_FENCE);
  read_mem_fence(CLK_LOCAL_MEM_FENCE);
  data[i] = tile[23 - lane];
  mem_fence(CLK_GLOBAL_MEM_FENCE);
  work_group_barrier(CLK_GLOBAL_MEM_FENCE | CLK_LOCAL_MEM_FENCE, memory_scope_work_group);
  out[i] = data[i - get_local_id(0)];
}

// Each cell ends the same in any order.
#define UPDATES(prefix, cells, x)                                                                  \
  prefix##add(cells + 0, x), prefix##sub(cells + 1, x), prefix##min(cells + 2, x);                 \
  prefix##max(cells + 3, x), prefix##and(cells + 4, ~(x & -x)), prefix##or(cells + 5, x & -x);     \
  prefix##xor(cells + 6, x)

#define ATOMICS(prefix, T)                                                                         \
  kernel void by_##prefix##T(global T *data, global T *cells, global T *copies, global T *old) {   \
    local T shared[9];                                                                             \
    size_t i = get_global_linear_id(), lane = get_local_linear_id();                               \
    T x = data[i] - 500;                                                                           \
    if (lane < 9) shared[lane] = data[i];                                                          \
    barrier(CLK_LOCAL_MEM_FENCE);                                                                  \
    UPDATES(prefix, cells, x), prefix##inc(cells + 7), prefix##dec(cells + 8);                     \
    UPDATES(prefix, shared, x), prefix##inc(shared + 7), prefix##dec(shared + 8);                  \
    barrier(CLK_LOCAL_MEM_FENCE);                                                                  \
    if (lane < 9) copies[i] = shared[lane];                                                        \
    old[2 * i] = prefix##xchg(data + i, x & 3);                                                    \
    old[2 * i + 1] = prefix##cmpxchg(data + i, (T)1, x);                                           \
  }

#pragma OPENCL EXTENSION cl_khr_int64_base_atomics : enable
#pragma OPENCL EXTENSION cl_khr_int64_extended_atomics : enable
ATOMICS(atomic_, int)
ATOMICS(atomic_, uint)
ATOMICS(atom_, int)
ATOMICS(atom_, long)
ATOMICS(atom_, ulong)

kernel void exchange_floats(global float *data, global float *old) {
  size_t i = get_global_linear_id();
  old[i] = atomic_xchg(data + i, (float)i);
}

#define C11(T)                                                                                     \
  kernel void c11_##T(global T *data, global T *plain, global T *out) {                            \
    size_t i = get_global_linear_id();                                                             \
    global atomic_##T *cells = (global atomic_##T *)plain, *own = cells + 16 + i;                  \
    T x = data[i] - 500, expected = x & 3;                                                         \
    out += 8 * i;                                                                                  \
    UPDATES(atomic_fetch_, cells, x);                                                              \
    atomic_fetch_add_explicit(cells + 7, x, memory_order_relaxed, memory_scope_device);            \
    atomic_init(own, x);                                                                           \
    *out++ = atomic_load(own);                                                                     \
    atomic_store_explicit(own, x + 1, memory_order_release);                                       \
    atomic_work_item_fence(CLK_GLOBAL_MEM_FENCE, memory_order_acq_rel, memory_scope_device);       \
    *out++ = atomic_exchange(own, 1);                                                              \
    *out++ = atomic_compare_exchange_strong(own, &expected, 7);                                    \
    *out++ = expected;                                                                             \
    while (!atomic_compare_exchange_weak_explicit(own, &expected, expected * 3,                    \
                                                  memory_order_acquire, memory_order_relaxed)) {}  \
  }

C11(int)
C11(uint)
C11(long)

kernel void flags(global int *plain, global int *out) {
  size_t i = get_global_linear_id();
  global atomic_flag *flag = (global atomic_flag *)plain + i;
  atomic_flag_clear(flag);
  out[2 * i] = atomic_flag_test_and_set(flag);
  out[2 * i + 1] = atomic_flag_test_and_set(flag);
  atomic_flag_clear(flag);
}
