// The legacy order stores a matrix by rows, whatever its declaration says.
// RUN: run-shader %s -T cs_6_0 -fspv-use-legacy-buffer-matrix-order
// BUFFER: 0 i32 1 2 3 4 5 6  0*6
// EXPECT: 0 i32 1 2 3 4 5 6  1 4 2 5 3 6

RWByteAddressBuffer data : register(u0);
struct Box { column_major int2x3 m; };

[numthreads(1, 1, 1)]
void main() {
  data.Store(24, transpose(data.Load<Box>(0).m));
}
