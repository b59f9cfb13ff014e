// Each fault of an interface is reported at its own line.
// RUN: not llspv dxc -T lib_6_3 -DDECLARATIONS %s 2>&1 | FileCheck %s --implicit-check-not=error:
// RUN: not llspv dxc -T lib_6_3 %s 2>&1 | FileCheck %s --check-prefix=ENTRY --implicit-check-not=error:

#ifdef DECLARATIONS
struct Push { float a; };
// CHECK: error: {{.*}}:[[#@LINE+1]]:{{.*}}'written' needs a register of the class 'u', not 't'
RWBuffer<float> written : register(t0);
// CHECK: error: {{.*}}:[[#@LINE+1]]:{{.*}}'loose' is a member of $Globals
[[vk::binding(1)]] float loose;
// CHECK: error: {{.*}}:[[#@LINE+1]]:{{.*}}this attribute needs a writable structured buffer
[[vk::counter_binding(1)]] Texture2D uncounted;
// CHECK: error: {{.*}}:[[#@LINE+1]]:{{.*}}the format 'r32ui' does not suit texels of 'float'
[[vk::image_format("r32ui")]] RWTexture2D<float> mismatched;
// CHECK: error: {{.*}}:[[#@LINE+1]]:{{.*}}there is no image format called 'rgb7'
[[vk::image_format("rgb7")]] RWTexture2D<float> unknown;
// CHECK: error: {{.*}}:[[#@LINE+1]]:{{.*}}'crossing' would cross into the next register
cbuffer Packed { float3 crossing : packoffset(c0.z); }
// CHECK: error: {{.*}}:[[#@LINE+1]]:{{.*}}push constants must be a struct
[[vk::push_constant]] float number;
// CHECK: error: {{.*}}:[[#@LINE+1]]:{{.*}}only one block of push constants
[[vk::push_constant]] Push second;
// CHECK: error: {{.*}}:[[#@LINE+1]]:{{.*}}'bare' needs a default value
[[vk::constant_id(0)]] const int bare;
// CHECK: error: {{.*}}:[[#@LINE+1]]:{{.*}}a specialisation constant must be a scalar
[[vk::constant_id(1)]] const int2 pair = 1;
// CHECK: error: {{.*}}:[[#@LINE+1]]:{{.*}}cannot be 'static'
[[vk::constant_id(2)]] static const int hidden = 1;
// CHECK: error: {{.*}}:[[#@LINE+1]]:{{.*}}an array without a length cannot be written
void replace(Texture2D all[]) { all[0] = all[1]; }
// CHECK: error: {{.*}}:[[#@LINE+1]]:{{.*}}a parameter cannot be a descriptor heap
template <typename T> void take(T heap) {}
void give() { take(ResourceDescriptorHeap); }
// CHECK: error: {{.*}}:[[#@LINE+1]]:{{.*}}the string 'label' needs an initialiser
void unlabelled() { string label; }
#else
[[vk::combinedImageSampler]] Texture2D marked_texture : register(t1);
// ENTRY: error: {{.*}}:[[#@LINE+1]]:{{.*}}'plain_sampler' needs 'vk::combinedImageSampler', since 'marked_texture' has it
SamplerState plain_sampler : register(s1);
// ENTRY: error: {{.*}}:[[#@LINE+1]]:{{.*}}'plain_texture' needs 'vk::combinedImageSampler', since 'marked_sampler' has it
Texture2D plain_texture : register(t2);
[[vk::combinedImageSampler]] SamplerState marked_sampler : register(s2);
// A texture that is only loaded from needs no sampler.
[[vk::combinedImageSampler]] Texture2D alone : register(t3);
#endif

// ENTRY: error: {{.*}}:[[#@LINE+1]]:{{.*}}the compute shader 'unsized' needs a 'numthreads' attribute
[shader("compute")] void unsized() {}
// ENTRY: error: {{.*}}:[[#@LINE+1]]:{{.*}}'SV_GroupID' must be a 'uint3' or its first lanes, not a 'float3'
[shader("compute")] [numthreads(1, 1, 1)] void mistyped(float3 id : SV_GroupID) {}
// ENTRY: error: {{.*}}:[[#@LINE+1]]:{{.*}}'SV_Position' must be a vector of four floats, not a 'float[4]'
[shader("vertex")] void listed(out float at[4] : SV_Position) { at = (float[4])0; }
// ENTRY: error: {{.*}}:[[#@LINE+1]]:{{.*}}'SV_Position' must be a vector of four floats, not a 'float1x4'
[shader("vertex")] float1x4 one_row() : SV_Position { return 0; }
// ENTRY: error: {{.*}}:[[#@LINE+1]]:{{.*}}the input 'at' needs a semantic
[shader("vertex")] void unnamed(float4 at) {}
// ENTRY: error: {{.*}}:[[#@LINE+1]]:{{.*}}the input semantic 'A' is used more than once
[shader("vertex")] void twice(float a : A, float b : A) {}
// ENTRY: error: {{.*}}:[[#@LINE+1]]:{{.*}}'B' needs 'vk::location', since another input has it
[shader("vertex")] void partial([[vk::location(0)]] float a : A, float b : B) {}
// ENTRY: error: {{.*}}:[[#@LINE+1]]:{{.*}}'A' and 'B' both take location 1
[shader("vertex")] void overlap([[vk::location(0)]] float2x2 a : A, [[vk::location(1)]] float b : B) {}
// ENTRY: error: {{.*}}:[[#@LINE+1]]:{{.*}}there is no system value called 'SV_Colour'
[shader("pixel")] float misspelt() : SV_Colour { return 0; }
// ENTRY: error: {{.*}}:[[#@LINE+1]]:{{.*}}'COLOR' cannot be an output of a pixel shader
[shader("pixel")] float legacy() : COLOR { return 0; }
// ENTRY: error: {{.*}}:[[#@LINE+1]]:{{.*}}'SV_ShadingRate' needs shader model 6.4 or later
[shader("pixel")] void early(uint rate : SV_ShadingRate) {}
// ENTRY: error: {{.*}}:[[#@LINE+1]]:{{.*}}a 'uint' cannot be interpolated
[shader("pixel")] void smooth(linear uint a : A) {}
// ENTRY: error: {{.*}}:[[#@LINE+1]]:{{.*}}a shader's input cannot be a 'Texture2D<float4>'
[shader("pixel")] void resource(uniform Texture2D picture) {}
// ENTRY: error: {{.*}}:[[#@LINE+1]]:{{.*}}a geometry shader needs an input primitive
[shader("geometry")] [maxvertexcount(3)] void later() {}
