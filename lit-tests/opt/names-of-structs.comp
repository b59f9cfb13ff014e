// -O keeps apart structs that only their names tell apart, for the sake of reflection.
// RUN: glslang --target-env vulkan1.3 %s -o %t.in.spv
// RUN: llspv opt %t.in.spv -O -o %t.spv && %inspect | FileCheck %s
// RUN: llspv opt %t.in.spv --dedup-globals -o %t.spv && %inspect | grep OpTypeStruct | count 1

// CHECK: OpMemberName %First 0 "width"
// CHECK: OpMemberName %Second 0 "height"

#version 460
layout(binding = 0) buffer First { uint width; };
layout(binding = 1) buffer Second { uint height; };

void main() {
    width += height;
}
