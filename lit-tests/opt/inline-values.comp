// Inlined code computes the same, wherever its callee returns and wherever the call stands.
// RUN: run-shader %s --inline
// RUN: run-shader %s --merge-return
// RUN: run-shader %s --promote-locals --dedup-values --simplify-branches --inline
// RUN: run-shader %s --promote-locals --merge-return --fold --simplify-branches --inline --dead-code
// RUN: glslang --target-env vulkan1.1 %s -o %t.in.spv
// RUN: llspv opt %t.in.spv --inline-entry-points-exhaustive -o %t.spv && %inspect | FileCheck %s
// RUN: llspv opt %t.in.spv --promote-locals --simplify-branches --inline -o %t.spv
// RUN: %inspect | FileCheck %s
// RUN: glslang --target-env vulkan1.1 -gVS %s -o %t.rich.spv
// RUN: llspv opt %t.rich.spv --inline -o %t.spv && run-shader --input %t.spv %s
// RUN: llspv opt %t.rich.spv -O -o %t.spv && run-shader --input %t.spv %s

// CHECK: %main = OpFunction
// CHECK-NOT: {{OpFunctionCall|= OpFunction }}

// BUFFER: 0 u32 3 5 0*11
// EXPECT: 0 u32 3 5 23 1024 10 22 27 99 8 15 3 6 12

#version 460
layout(binding = 0) buffer Data { uint values[]; };

// Returns from two loops at once, and uses after them what they computed.
uint factors(uint product) {
    uint tried = 0u;
    for (uint a = 2u; a < 6u; a++) {
        uint b = 2u;
        do {
            tried++;
            if (a * b == product) return a * 10u + b;
        } while (++b < 6u);
        tried += b - 4u;
    }
    return 1000u + tried;
}

uint choose(uint kind, uint limit) {
    uint sum = 0u;
    switch (kind) {
    case 0u: return 10u;
    case 1u: sum = 20u;
    case 2u:
        for (uint n = 0u; n < 4u; n++) {
            switch (n) { case 1u: continue; case 2u: if (limit < 4u) return sum + n; }
            sum++;
        }
        sum += 4u;
        break;
    default: return 99u;
    }
    return sum;
}

uint power_above(uint bound) {
    for (uint power = 1u;; power *= 2u) {
        if (power > bound) return power;
    }
}

uint next(uint n) { if (n < 2u) { return n + 1u; } else { return n + 2u; } }
bool below(uint n, uint bound) { if (n > 100u) return false; return n < bound; }
void bump(inout uint n, uint bound) { if (n >= bound) return; n++; }

void main() {
    uint three = values[0], five = values[1];
    values[2] = factors(2u * three);
    values[3] = factors(five + 2u);
    values[4] = choose(three - 3u, five);
    values[5] = choose(three - 2u, three) - 1u;
    values[6] = choose(three - 2u, five);
    values[7] = choose(five, 0u);
    values[8] = power_above(five);

    // Calls in a loop's test and in its continue construct.
    uint sum = 0u;
    for (uint n = 0u; below(n, five + three); n = next(n)) sum += n;
    values[9] = sum + 2u;
    uint count = 0u;
    for (uint n = 0u; n < five; n = n + power_above(0u)) bump(count, three);
    values[10] = count;
    do count = next(count) - 1u; while (below(count, 2u * three));
    values[11] = count;
    for (count = 0u; count < 12u; count += choose(2u, 0u));
    values[12] = count;
}
