// The syntax of effects and of other stages is read, and changes nothing.
// RUN: llspv dxc -T cs_6_5 %s -Fo %t.spv 2>&1 | FileCheck %s --implicit-check-not=warning:
// RUN: llspv dxc -T cs_6_5 %s -Fo %t.spv -WX -Wno-effects-syntax
// RUN: run-shader %s -T cs_6_5
// BUFFER: 2.3 f32 0 0
// UNIFORM: 1 f32 1 2 3 4 5 6 7 8
// EXPECT: 2.3 f32 7 2

// CHECK: warning: {{.*}}:[[#@LINE+1]]:{{.*}} the effect's annotations are ignored [-Weffects-syntax]
RWStructuredBuffer<float> results : register(cs, U3, space2) < string name = "a > b"; int n = 1; >;
// CHECK: warning: {{.*}}:[[#@LINE+1]]:{{.*}} the effect's 'sampler_state' is ignored
SamplerState old = sampler_state { Texture = <image>; MipFilter = LINEAR; };
// CHECK: warning: {{.*}}:[[#@LINE+1]]:{{.*}} the effect's state block is ignored
SamplerState newer : register(s5) { Filter = MIN_MAG_MIP_LINEAR; };

cbuffer Constants : register(b1) {
  float seventh : packoffset(c1.z);
  float second : packoffset(c0.g) : SECOND;
}

struct [raypayload] Payload { float4 color : read(caller) : write(closesthit, miss); };
GlobalRootSignature signature = { "UAV(u0)" };
TriangleHitGroup group = { "any" "hit", "closest" };
[] [maxvertexcount(3)] void geometry(triangle float4 corners[3] : SV_Position, out vertices float4 vertices[3]);

[numthreads(1, 1, 1)]
void main() {
#pragma unknown to this compiler
  results[0] = seventh;
  results[1] = second;
};

// CHECK: warning: {{.*}}:[[#@LINE+1]]:{{.*}} the effect's object is ignored
VertexShader compiled = compile vs_2_0 main();
// CHECK: warning: {{.*}}:[[#@LINE+1]]:{{.*}} the effect's technique is ignored
technique11 Main < int order = 1; > { pass P0 { SetComputeShader(CompileShader(cs_5_0, main())); } }
