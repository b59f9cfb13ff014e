// Unoptimised code from another compiler computes the same after each pass, and after odd orders.
// RUN: run-shader %s --dedup-globals
// RUN: run-shader %s --dedup-values
// RUN: run-shader %s --private-to-local
// RUN: run-shader %s --promote-locals
// RUN: run-shader %s --fold
// RUN: run-shader %s --simplify-branches
// RUN: run-shader %s --dead-code
// RUN: run-shader %s --simplify-branches --promote-locals --simplify-branches --dedup-values --fold
// RUN: run-shader %s --dedup-values --dead-code --combine-access-chains --private-to-local --fold-select

// BUFFER: 0 u32 3 5 0*6
// EXPECT: 0 u32 4 5 1112 8 5341 121 7 4

#version 460
layout(binding = 0) buffer Data { uint values[]; };

struct Record { uvec4 lanes; uint items[3]; };
uint ticket = 10u;
uint total = 0u;

uint next_ticket() { return ++ticket; }
void swap(inout uint a, inout uint b) { uint old = a; a = b; b = old; }

void main() {
    uint a = values[0], b = values[1];
    values[2] = next_ticket() * 100u;
    values[2] += next_ticket();

    for (uint n = 0u; true; n++) {
        if (n == 1u) continue;
        if (n > a) break;
        total += n + 1u;
    }
    values[3] = total;

    Record record = Record(uvec4(1u, a, 3u, 4u), uint[3](7u, 8u, 9u));
    record.lanes.zx = uvec2(4u, b);
    record.lanes.w = a > b ? 2u : 1u;
    values[4] = record.lanes.x * 1000u + record.lanes.y * 100u + record.lanes.z * 10u + record.lanes.w;

    uint steps = 0u;
    switch (1u) {
    case 0u: steps += 5000u;
    case 1u: steps += 100u; if (a == 0u) break;
    case 2u: steps += 20u;
    default: steps += 1u;
    }
    values[5] = steps;

    swap(a, b);
    values[6] = record.items[b - 3u];
    values[values[7]] += 1u;
    values[7] = values[0];
}
