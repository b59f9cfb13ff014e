// A pointer that may be a device address or a local's passes through a phi, and is then stored.
// RUN: run-shader %s --entry last --workgroup-size 1 --buffer-addresses

struct Node {
  struct Node *next;
  long value;
};

void last(struct Node *list, long *out) {
  struct Node own = {list, 1000}, *path[8];
  int count = 0;
  for (struct Node *node = &own; node; node = node->next) {
    path[count++] = node;
    out[2] ^= (long)node & 15;
  }
  out[0] = path[count - 1]->value;
  out[1] = path[count - 3]->value;
}

// PUSH: &0+16 &1
// BUFFER: 0 u64 0 20  &0 u64 3
// BUFFER: 1 i64 0*3
// EXPECT: 1 i64 20 1000 0
