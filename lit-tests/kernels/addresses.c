// With device addresses, the host may link structs, and pass a pointer as an integer.
// RUN: run-shader %s --entry total --workgroup-size 1 --buffer-addresses
// RUN: clang-22 -O2 -S -emit-llvm %s -o - | not llspv - --entry total -o %t 2>&1 | FileCheck %s
// CHECK: error: {{.*}}a pointer that comes from the host{{.*}} needs --buffer-addresses

struct Node {
  struct Node *next;
  int value;
};

void total(struct Node *list, unsigned long result) {
  struct Node own = {list, 1000};
  int sum = 0;
  for (struct Node *node = &own; node; node = node->next)
    sum += node->value++;
  *(int *)result = sum;
}

// PUSH: &0+16 &1
// BUFFER: 0 u64 0 i32 20 0  &0 i32 3 0
// BUFFER: 1 i32 0
// EXPECT: 0 u64 0 i32 21 0  u64 _ i32 4 0
// EXPECT: 1 i32 1023
