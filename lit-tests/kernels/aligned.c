// Rounding a pointer to an alignment, which is `llvm.ptrmask`.
// RUN: run-shader %s --entry k --workgroup-size 1

void k(int *data) {
  char *at = (char *)data + data[0];
  *(int *)__builtin_align_down(at, 4) = 7;
  *(int *)__builtin_align_up(at, 16) = 8;
}

// BUFFER: 0 i32 6 0*4
// EXPECT: 0 i32 6 7 0 0 8
