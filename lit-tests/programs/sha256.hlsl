// SHA-256 of eight unaligned messages of 0 to 150 bytes, with padding, a constant table and a
// rolling message schedule.
// RUN: run-shader --also-clang %s -fvk-use-dx-layout -T cs_6_0

static const uint ROUND_CONSTANTS[64] = {
  0x428a2f98, 0x71374491, 0xb5c0fbcf, 0xe9b5dba5, 0x3956c25b, 0x59f111f1, 0x923f82a4, 0xab1c5ed5,
  0xd807aa98, 0x12835b01, 0x243185be, 0x550c7dc3, 0x72be5d74, 0x80deb1fe, 0x9bdc06a7, 0xc19bf174,
  0xe49b69c1, 0xefbe4786, 0x0fc19dc6, 0x240ca1cc, 0x2de92c6f, 0x4a7484aa, 0x5cb0a9dc, 0x76f988da,
  0x983e5152, 0xa831c66d, 0xb00327c8, 0xbf597fc7, 0xc6e00bf3, 0xd5a79147, 0x06ca6351, 0x14292967,
  0x27b70a85, 0x2e1b2138, 0x4d2c6dfc, 0x53380d13, 0x650a7354, 0x766a0abb, 0x81c2c92e, 0x92722c85,
  0xa2bfe8a1, 0xa81a664b, 0xc24b8b70, 0xc76c51a3, 0xd192e819, 0xd6990624, 0xf40e3585, 0x106aa070,
  0x19a4c116, 0x1e376c08, 0x2748774c, 0x34b0bcb5, 0x391c0cb3, 0x4ed8aa4a, 0x5b9cca4f, 0x682e6ff3,
  0x748f82ee, 0x78a5636f, 0x84c87814, 0x8cc70208, 0x90befffa, 0xa4506ceb, 0xbef9a3f7, 0xc67178f2
};

static const uint INITIAL_STATE[8] = {
  0x6a09e667, 0xbb67ae85, 0x3c6ef372, 0xa54ff53a, 0x510e527f, 0x9b05688c, 0x1f83d9ab, 0x5be0cd19
};

struct Span { uint offset; uint size; };
struct Digest { uint words[8]; };

StructuredBuffer<uint> Bytes : register(t0);
StructuredBuffer<Span> Messages : register(t1);
RWStructuredBuffer<Digest> Digests : register(u2);

uint rotr(uint x, uint n) { return (x >> n) | (x << (32 - n)); }

// Byte i of the message as if the 0x80 marker and zero fill were already appended.
uint paddedByte(Span message, uint i) {
  if (i > message.size)
    return 0;
  if (i == message.size)
    return 0x80;
  uint address = message.offset + i;
  return (Bytes[address / 4] >> (8 * (address % 4))) & 0xFF;
}

void compress(inout uint state[8], uint w[16]) {
  uint a = state[0], b = state[1], c = state[2], d = state[3];
  uint e = state[4], f = state[5], g = state[6], h = state[7];

  for (int i = 0; i < 64; i++) {
    if (i >= 16) {
      uint x = w[(i - 15) & 15], y = w[(i - 2) & 15];
      w[i & 15] += (rotr(x, 7) ^ rotr(x, 18) ^ (x >> 3)) + w[(i - 7) & 15] +
                   (rotr(y, 17) ^ rotr(y, 19) ^ (y >> 10));
    }
    uint t1 = h + (rotr(e, 6) ^ rotr(e, 11) ^ rotr(e, 25)) + ((e & f) ^ (~e & g)) +
              ROUND_CONSTANTS[i] + w[i & 15];
    uint t2 = (rotr(a, 2) ^ rotr(a, 13) ^ rotr(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
    h = g; g = f; f = e; e = d + t1;
    d = c; c = b; b = a; a = t1 + t2;
  }

  state[0] += a; state[1] += b; state[2] += c; state[3] += d;
  state[4] += e; state[5] += f; state[6] += g; state[7] += h;
}

uint byteSwap(uint v) {
  return (v << 24) | ((v & 0xFF00) << 8) | ((v >> 8) & 0xFF00) | (v >> 24);
}

[numthreads(8, 1, 1)]
void main(uint3 id : SV_DispatchThreadID) {
  Span message = Messages[id.x];
  uint state[8] = INITIAL_STATE;

  uint blockCount = (message.size + 8) / 64 + 1;
  for (uint block = 0; block < blockCount; block++) {
    uint w[16];
    for (uint i = 0; i < 16; i++) {
      w[i] = 0;
      for (uint k = 0; k < 4; k++)
        w[i] = (w[i] << 8) | paddedByte(message, block * 64 + i * 4 + k);
    }
    if (block == blockCount - 1) {
      w[14] = message.size >> 29;
      w[15] = message.size << 3;
    }
    compress(state, w);
  }

  // Stored so that the host reads the digest in its usual byte order.
  Digest digest;
  for (uint j = 0; j < 8; j++)
    digest.words[j] = byteSwap(state[j]);
  Digests[id.x] = digest;
}

// BUFFER: 0 u32 0xc3636261 0x1f1be36a 0x8e7842fb 0x71d8c4db 0xa5c081f3 0xfeaa1dc9 0x7f453b17
//   + 0x133661e0 0xb65f5388 0xd65f5441 0x3c697065 0x3d208f7c 0x8827433d 0x10e2927f 0x8f6a58b2
//   + 0xc8ace48b 0xb61138bb 0xc4f2e474 0x4f68ee72 0xba909b08 0x2380f37e 0x3a5e43b3 0xb0375d11
//   + 0x7b8b74b8 0x4e7914b 0xc428aa33 0xe35aab95 0x49126ce6 0xb118f0f0 0x9f150ed4 0x132746eb
//   + 0xd75a8669 0xfe00e907 0xeb2a166c 0xab166a1e 0xb2253c2e 0x77f66e 0xae21d129 0x8d958c73
//   + 0xea579d20 0x4078940d 0x6d7fcc08 0x53f5f756 0x3457adde 0x5ea4be41 0xa43deba8 0x4b2d2cf9
//   + 0x9506723f 0x4c966865 0x1f8fe5b5 0x52ab5d6b 0xb6ceb920 0xa84f2bba 0xa089204 0xcf0f9715
//   + 0xb2418b56 0x1c3113fc 0xb66e9e28 0xeace1be9 0xdf1179b1 0x21e9029a 0x5c2ec149 0xdbc0402e
//   + 0x3733b308 0x8aba1b59 0x48bc13c6 0x58cd7def 0x8f32ccef 0x1419019 0x2dc401b6 0x88cd5e61
//   + 0xa75a8cf4 0x776fa623 0x5ed74c8 0xed61964b 0xd26981ed 0x49b5c90f 0xc78741ac 0xe674bc89
//   + 0xc82027c8 0x9d7f2145 0xdc50f8cb 0xdf66c47b 0xcc63331d 0xe72f2501 0xb5e5ce51 0xe2503645
//   + 0x17fb419d 0x4b366eeb 0xa20d8852 0xdf7379d9 0x54c16d53 0xde51755 0xd2b8c8aa 0x20c49e5d
//   + 0xf3f7c37b 0x53e8eec9 0x6c379f26 0x57c34300 0xf95381f3 0xd5297adc 0xcf4c7a9f 0x3d553eb
//   + 0x436fc14a 0xd3c20fc4 0x888bf071 0xf8f49a09 0x537074f1 0xcb106d2 0x57168d67 0xf3ae57f6
//   + 0xb3e23d4f 0xa90974f2 0x61f3f482 0x21c629a2 0x56ef4651 0xd4d00c01 0x7b7f519b 0x1e830ee5
//   + 0xbc667f0a 0x6252f890 0x5a1bf8c7 0x3d14c304 0x7e12f717 0x6264fe70 0x2b1e5883 0x254d18e5
//   + 0xa44e
// BUFFER: 1 u32 0*3 3 3 55 58 56 114 63 177 64 241 119 360 150
// BUFFER: 2 u32 0*64
// EXPECT: 2 u32 0x42c4b0e3 0x141cfc98 0xc8f4fb9a 0x24b96f99 0xe441ae27 0x4c939b64 0x1b9995a4
//   + 0x55b85278 0xbf1678ba 0xeacf018f 0xde404141 0x2322ae5d 0xa36103b0 0x9c7a1796 0x61ff10b4
//   + 0xad1500f2 0x9503bc6c 0x7622086c 0x935e8ad8 0xc620a392 0x7bf8c034 0x727cb72d 0xb2e9c855
//   + 0xab6bb0cb 0x5f097ac6 0xde696a67 0xb8e43ba9 0x53563020 0x6ce4a76f 0x700f74b4 0xa5071688
//   + 0x301149c5 0x193731f5 0xb1ade2ea 0xb0883171 0x38208217 0xa26a2c4b 0x6de2fda6 0x2489edd5
//   + 0x397f748 0xb674362b 0x5247ebee 0xffa510ac 0xc410d9dc 0xcb05927f 0x20eaf340 0xc9dacdb8
//   + 0xba1f8ca7 0x36c9bf42 0x549553d5 0x68567ce0 0x72e2837b 0x767dc962 0xece98cd 0x6d145c5d
//   + 0x798ad729 0x60f0d736 0x2557651f 0x3e53ee9e 0x5640719a 0x63675159 0x196f698 0xc9c0662c
//   + 0xef4a04f6
