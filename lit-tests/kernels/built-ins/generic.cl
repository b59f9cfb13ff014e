// A generic pointer that leads to any of three kinds of memory.
// RUN: compare-opencl %s -- -cl-std=CL3.0

__attribute__((noinline)) int bump(int *cell, int by) { return *cell += by; }

kernel void anywhere(global int *data, global int *out, global int *kinds, local int *tile) {
  size_t i = get_global_id(0), lane = get_local_id(0);
  int own = 7;
  tile[lane] = 100;
  int *cells[3] = {data + i, tile + lane, &own};
  int *cell = cells[data[i] % 3];
#ifdef REFERENCE
  // PoCL has one address space.
  kinds[i] = (int[]){1 | CLK_GLOBAL_MEM_FENCE << 3, 2 | CLK_LOCAL_MEM_FENCE << 3, 4}[data[i] % 3];
#else
  kinds[i] = (to_global(cell) != NULL) | (to_local(cell) != NULL) << 1 |
             (to_private(cell) ? 4 : get_fence(cell) << 3);
#endif
  out[i] = bump(cell, i) + 1000 * own + 100000 * tile[lane];
}
