// -O inlines a function that is small or has one call, and keeps a large one with several.
// RUN: glslang --target-env vulkan1.1 %s -o %t.in.spv
// RUN: llspv opt %t.in.spv -O -o %t.spv
// RUN: %inspect | FileCheck %s --implicit-check-not OpFunctionCall

// CHECK-COUNT-3: OpFunctionCall %uint %shared_hash

#version 460
layout(binding = 0) buffer Data { uint values[]; };

#define MIX x = (x ^ x >> 7) * 747796405u + 1u;
#define MIX4 MIX MIX MIX MIX

uint small(uint x) { MIX return x; }
uint single_hash(uint x) { MIX4 MIX4 MIX4 MIX4 return x; }
uint shared_hash(uint x) { MIX4 MIX4 MIX4 MIX4 return x; }

void main() {
    values[0] = small(small(small(single_hash(values[0]))));
    values[1] = shared_hash(shared_hash(shared_hash(values[1])));
}
