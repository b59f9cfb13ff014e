// Invocations that return early stay out of the callee's later subgroup operations, and are back
// for those after the call.
// RUN: run-shader %s --inline
// RUN: run-shader %s --merge-return
// RUN: run-shader %s --promote-locals --inline --fold --simplify-branches --dedup-values

// BUFFER: 0 u32 0*8
// EXPECT: 0 u32 1 12 1 23 4 4 4 4

#version 460
#extension GL_KHR_shader_subgroup_arithmetic : enable
layout(local_size_x = 4) in;
layout(binding = 0) buffer Data { uint values[]; };

uint leave(uint lane) {
    if (lane == 0u) return subgroupAdd(1u);
    for (uint n = 1u; n < 3u; n++) {
        if (lane == n) return subgroupAdd(1u) + (n == 1u ? subgroupAdd(11u) : 0u);
    }
    return subgroupAdd(20u) + subgroupMin(lane);
}

void main() {
    uint lane = gl_LocalInvocationIndex;
    values[lane] = leave(lane);
    values[4u + lane] = subgroupAdd(1u);
}
