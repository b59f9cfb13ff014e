// PCG32 streams with 64-bit state: logarithmic jump-ahead, unbiased bounded draws, a deck shuffle
// and a Monte Carlo count.
// RUN: run-shader --also-clang %s -fvk-use-dx-layout -T cs_6_0

static const uint64_t MULTIPLIER = 6364136223846793005ull;
static const uint DECK_SIZE = 12;

struct Pcg32 {
  uint64_t state;
  uint64_t increment;

  uint next() {
    uint64_t old = state;
    state = old * MULTIPLIER + increment;
    uint mixed = uint(((old >> 18) ^ old) >> 27);
    uint rotation = uint(old >> 59);
    return (mixed >> rotation) | (mixed << ((32 - rotation) & 31));
  }

  void seed(uint64_t value, uint stream) {
    state = 0;
    increment = (uint64_t(stream) << 1) | 1;
    next();
    state += value;
    next();
  }

  // Composes the affine step with itself by repeated squaring.
  void skip(uint64_t count) {
    uint64_t scale = MULTIPLIER, offset = increment;
    for (; count != 0; count >>= 1) {
      if (count & 1)
        state = state * scale + offset;
      offset *= scale + 1;
      scale *= scale;
    }
  }

  // Uniform in [0, bound): widening multiply, rejecting the biased low products.
  uint below(uint bound) {
    uint threshold = (0u - bound) % bound;
    uint64_t product;
    do {
      product = uint64_t(next()) * bound;
    } while (uint(product) < threshold);
    return uint(product >> 32);
  }
};

struct Draws {
  uint deck[DECK_SIZE];
  uint ticket;
  uint insideCircle;
};

cbuffer Settings : register(b0) {
  uint64_t baseSeed;
  uint streamCount;
  uint drawsPerThread;
  uint ticketRange;
  uint dartCount;
};

RWStructuredBuffer<Draws> Output : register(u1);
RWStructuredBuffer<uint64_t> FinalState : register(u2);

void shuffle(inout Pcg32 rng, out uint deck[DECK_SIZE]) {
  for (uint i = 0; i < DECK_SIZE; i++)
    deck[i] = i;
  for (uint last = DECK_SIZE - 1; last > 0; last--) {
    uint pick = rng.below(last + 1);
    uint card = deck[last];
    deck[last] = deck[pick];
    deck[pick] = card;
  }
}

[numthreads(16, 1, 1)]
void main(uint3 id : SV_DispatchThreadID) {
  Pcg32 rng;
  rng.seed(baseSeed, id.x % streamCount);
  rng.skip(uint64_t(id.x / streamCount) * drawsPerThread);

  Draws draws;
  shuffle(rng, draws.deck);
  draws.ticket = rng.below(ticketRange);

  draws.insideCircle = 0;
  for (uint dart = 0; dart < dartCount; dart++) {
    int64_t x = int(rng.next()) >> 1;
    int64_t y = int(rng.next()) >> 1;
    if (x * x + y * y < (int64_t(1) << 60))
      draws.insideCircle++;
  }

  Output[id.x] = draws;
  FinalState[id.x] = rng.state;
}

// UNIFORM: 0 u32 0x748fea9b 0x853c49e6 4 1000 0xb2d05e00 40 0 0
// BUFFER: 1 u32 0*224
// BUFFER: 2 u64 0*16
// EXPECT: 1 u32 1 5 8 0 2 10 9 7 3 6 11 4 944799995 30 4 11 3 7 9 2 1 6 0 8 10 5 534621402 31 5 7 2
//   + 6 11 4 10 8 3 9 1 0 2804979137 27 8 10 4 3 6 5 0 2 7 11 1 9 2003475815 32 2 11 6 1 8 0 10 7 9
//   + 3 5 4 1421587099 29 5 2 8 4 9 1 3 6 11 0 10 7 2149500618 32 0 8 7 5 6 4 3 2 9 1 11 10
//   + 298904242 32 5 6 4 2 10 0 8 11 9 7 1 3 680003882 35 4 9 8 0 2 7 5 1 6 3 11 10 2783365250 36 6
//   + 5 1 9 0 10 4 11 2 8 7 3 740784802 33 11 9 1 7 6 4 5 10 2 3 8 0 2190317892 34 0 1 3 10 6 9 2
//   + 11 5 8 4 7 2516856698 31 4 5 11 2 9 3 10 0 1 8 6 7 1865110535 36 7 11 10 8 0 6 5 3 2 4 1 9
//   + 1588417588 29 6 3 11 8 1 0 10 2 7 9 4 5 2873243785 33 0 8 4 3 1 11 7 10 5 6 2 9 2066761553 28
// EXPECT: 2 u64 0x80dfd4d2799a5f1 0xf3c953192e645254 0x67b383133f6dc679 0x978645f64b57d6bd
//   + 0x85906d55f9b1cc09 0xb5984fda3b41c5bd 0xe5a0325e7cd1bf71 0x15a814e2be61b925
//   + 0x8a02fa19d74c4121 0xe41fb68b7cb40924 0x34a96d47545dd369 0xa765f8772c8f1692
//   + 0xf8e7d6e84c6a6539 0x2c55f5a597aea3cd 0x5fc41462e2f2e261 0x933233202e3720f5
