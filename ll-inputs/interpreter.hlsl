// -T cs_6_0
// A stack machine: a switch in a loop, early exits and a local array.

StructuredBuffer<uint> program : register(t0);
RWStructuredBuffer<int> results : register(u1);

[numthreads(32, 1, 1)]
void main(uint id : SV_DispatchThreadID) {
  int stack[8];
  uint top = 0;
  stack[0] = id;
  for (uint next = 0; next < 256; next++) {
    uint word = program[next];
    switch (word & 7) {
      case 0: results[id] = stack[top]; return;
      case 1: top = (top + 1) % 8; // Falls through.
      case 2: stack[top] = word >> 3; break;
      case 3: if (top > 0) { top--; stack[top] += stack[top + 1]; } break;
      case 4: if (stack[top] == 0) next += word >> 3; break;
      default: continue;
    }
  }
  results[id] = -1;
}
