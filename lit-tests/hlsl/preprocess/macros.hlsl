// RUN: llspv dxc -P -Fi - %s | FileCheck %s --check-prefixes=CHECK,PLAIN
// RUN: llspv dxc -P -Fi - %s -T ms_6_5 -HV 2018 -enable-16bit-types -fspv-target-env=vulkan1.2 \
// RUN:   -flegacy-macro-expansion -DSLOT=7 | FileCheck %s --check-prefixes=CHECK,FLAGS

// CHECK: compiler 1 1 1 1
compiler __hlsl_dx_compiler __spirv__ __llspv__ __DXC_VERSION_MAJOR
// PLAIN: target 6 13 6 3 2021 1 0 __HLSL_ENABLE_16_BIT
// FLAGS: target 13 13 6 5 2018 1 5 1
#define MODEL __SHADER_TARGET_STAGE __SHADER_STAGE_MESH __SHADER_TARGET_MAJOR __SHADER_TARGET_MINOR
target MODEL __HLSL_VERSION __SPIRV_MAJOR_VERSION__ __SPIRV_MINOR_VERSION__ __HLSL_ENABLE_16_BIT

// PLAIN: register(tSLOT)
// FLAGS: register(t7)
#define REGISTER(kind, number) register(kind##number)
REGISTER(t, SLOT)

// DXC ignores these pragmas.
// CHECK: value 2
#define VALUE 1
#pragma push_macro("VALUE")
#undef VALUE
#define VALUE 2
#pragma pop_macro("VALUE")
value VALUE
