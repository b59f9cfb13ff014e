// The same methods are called on a buffer element, a local and a static, so one body meets three
// storage classes.
// RUN: run-shader --also-clang %s -fvk-use-dx-layout -T cs_6_5

struct Account {
  uint uses;
  uint bins[3];
  void add(uint v) { bins[(v + uses) % 3] += v; uses++; }
  uint total() { return uses * 1000 + bins[0] + 2 * bins[1] + 3 * bins[2]; }
};

StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<Account> Accounts : register(u1);
RWStructuredBuffer<uint> Out : register(u2);

static Account spare = {5, {1, 2, 3}};

[numthreads(2, 1, 1)]
void main(uint t : SV_GroupIndex) {
  uint v = In[t];
  Account mine = {0, {v, 0, 7}};
  Accounts[t].add(v);
  mine.add(v + 1);
  spare.add(v + 2);
  Accounts[t].add(v + 3);
  Out[t * 3] = Accounts[t].total();
  Out[t * 3 + 1] = mine.total();
  Out[t * 3 + 2] = spare.total();
}

// BUFFER: 0 u32 4 9
// BUFFER: 1 u32 1 10 20 30 2 40 50 60
// BUFFER: 2 u32 0*6
// EXPECT: 1 u32 3 17 20 34 4 52 50 69
// EXPECT: 2 u32 3159 1040 6032 4359 1050 6036
