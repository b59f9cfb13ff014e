// Every kind of resource that run-shader binds, in a shader that llspv has no part in.
// RUN: glslang --target-env vulkan1.3 %s -o %t.spv
// RUN: run-shader --input %t.spv %s

// BUFFER: 0 u32 7*12
// UNIFORM: 1 i32 -2 f32 0.5
// TEXELS: 2 i32x2 1 2 3 -4
// RW-TEXELS: 3 f32 0 0
// TEXTURE: 1.0 2x2 f32 1 2
//   + 3 4
// SAMPLER: 1.1 linear
// RW-TEXTURE: 1.2 1x2 u32x2 1 2 3 4
// BUFFER: 4[0] u32 10
// BUFFER: 4[1] u16 0 1
// PUSH: u32 5
// SPEC: 3 u32 6
// DISPATCH: 1 2
// EXPECT: 0 i32 -2 -4 5 6 65546 0 1 f32 ~1e-6 2.5 f32 ~1ulp 0x3f000001 nan _
// EXPECT: 3 f32 0 0.5
// EXPECT: 1.2 u32 1 2 4 3

#version 460
layout(binding = 0) buffer Out { int ints[7]; float floats[]; };
layout(binding = 1) uniform Constants { int number; float scale; };
layout(binding = 2) uniform itextureBuffer pairs;
layout(binding = 3, r32f) uniform imageBuffer cells;
layout(binding = 4) buffer Term { int value; } terms[2];
layout(set = 1, binding = 0) uniform texture2D picture;
layout(set = 1, binding = 1) uniform sampler smoothly;
layout(set = 1, binding = 2, rg32ui) uniform uimage2D canvas;
layout(push_constant) uniform Push { int pushed; };
layout(constant_id = 3) const int specialised = 1;

void main() {
  ints[5 + gl_WorkGroupID.y] = int(gl_WorkGroupID.y);
  if (gl_WorkGroupID.y != 0) return;
  ints[0] = number;
  ints[1] = texelFetch(pairs, 1).y;
  ints[2] = pushed;
  ints[3] = specialised;
  ints[4] = terms[0].value + terms[1].value;
  floats[0] = textureLod(sampler2D(picture, smoothly), vec2(0.5), 0).x;
  floats[1] = scale;
  floats[2] = intBitsToFloat(number);
  floats[3] = 9;
  imageStore(cells, 1, vec4(scale));
  imageStore(canvas, ivec2(0, 1), imageLoad(canvas, ivec2(0, 1)).yxzw);
}
