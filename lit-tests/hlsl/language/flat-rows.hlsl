// A flat cast or a list keeps the order of the numbers when a row becomes a column.
// RUN: run-shader %s -T cs_6_0
// BUFFER: 0 i32 1 2 3 0*5
// EXPECT: 0 i32 1 2 3 1 2 3 1 2

RWStructuredBuffer<int> data;
struct Row { int1x3 row; };

[numthreads(1, 1, 1)] void main() {
  Row whole = {data[0], data[1], data[2]};
  int3x1 column = (int3x1)whole;
  int1x2 pair = {data[0], data[1]};
  int2x1 listed = {pair};
  for (int i = 0; i < 3; i++) data[3 + i] = column[i][0];
  data[6] = listed._11;
  data[7] = listed._21;
}
