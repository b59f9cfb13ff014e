// What attributes ask of the module holds only if the code that has them is reached.
// RUN: llspv dxc -T ps_6_0 -fspv-target-env=vulkan1.2 %s -Fo %t.spv 2>&1 | FileCheck %s --check-prefix=WARNING
// RUN: %validate %t.spv && spirv-dis %t.spv | FileCheck %s --implicit-check-not=unused

// CHECK-DAG: OpCapability Int16
// CHECK-DAG: OpCapability Float64
// CHECK-DAG: OpExtension "on_field"
// CHECK-DAG: OpExtension "on_statement"
// CHECK-DAG: OpExecutionMode %main EarlyFragmentTests
// CHECK-DAG: OpExecutionMode %main DenormFlushToZero 32
// CHECK-DAG: OpDecorate %in_var_A Location 5
// CHECK-DAG: OpDecorate %in_var_A Centroid
// CHECK-DAG: OpDecorate %stencil BuiltIn FragStencilRefEXT
// CHECK-DAG: OpDecorateString %items UserSemantic "list"
// CHECK-DAG: OpMemberDecorate %Item 1 Offset 32
// CHECK-DAG: OpMemberDecorate %type__Globals 1 Offset 8
// CHECK: %kept = OpVariable {{.*}} Output

using Short [[vk::ext_capability(22)]] =
    vk::SpirvType<21, 2, 8, vk::Literal<vk::integral_constant<uint, 16> >, vk::Literal<vk::integral_constant<bool, true> > >;
[[vk::ext_instruction(/* OpConvertSToF */ 111)]] float widen(Short value);
float scale;
Short bias;

struct Item { [[vk::ext_extension("on_field")]] float a; [[vk::ext_decorate(35, 32)]] float b; };
struct Other { [[vk::ext_extension("unused_field")]] float a; };
[[vk::ext_decorate_string(5635, "list")]] StructuredBuffer<Item> items;
[[vk::ext_builtin_output(5014)]] static int stencil;
[[vk::ext_storage_class(3), vk::ext_decorate(30, 1)]] float kept;

[[vk::ext_extension("unused_function")]] void never() { vk::ext_execution_mode(4460, 64); }
[[vk::ext_capability(10)]] void flush() { vk::ext_execution_mode(4460, 32); }

[[vk::spvexecutionmode(9)]]
float main([[vk::ext_decorate(30, 5), vk::ext_decorate(16)]] float a : A) : SV_Target {
  [[vk::ext_extension("on_statement")]] flush();
  // WARNING: 'vk::ext_decorate' has no effect on a local variable
  [[vk::ext_decorate(0)]] float local = a;
  stencil = 3;
  kept = local;
  return items[0].b * scale + widen(bias) + kept;
}
