// Debug information survives the passes and does not hinder them. --strip-debug removes it, but
// not a debug printf.
// RUN: glslang --target-env vulkan1.1 -g %s -o %t.lines.spv
// RUN: glslang --target-env vulkan1.1 -gVS %s -o %t.rich.spv
// RUN: llspv opt %t.lines.spv -O -o %t.spv && %inspect | FileCheck %s --check-prefixes CHECK,LINES
// RUN: llspv opt %t.rich.spv -O -o %t.spv && %inspect | FileCheck %s --check-prefixes CHECK,RICH
// RUN: llspv opt %t.lines.spv --strip-debug -o %t.spv && %inspect | FileCheck %s --check-prefix BARE
// RUN: llspv opt %t.rich.spv --strip-debug -o %t.spv && %inspect | FileCheck %s --check-prefix BARE

// CHECK: {{^}}%main = OpFunction
// CHECK-NOT: OpVariable
// LINES: OpLine
// RICH: DebugLine
// CHECK: OpSelect

// BARE-NOT: {{DebugInfo|OpSource}}
// BARE: OpString "%u"
// BARE-NOT: {{OpString|OpSource|OpName|OpLine|OpModuleProcessed}}
// BARE: OpExtInst
// BARE-NOT: {{OpExtInst|OpLine}}

#version 460
#extension GL_EXT_debug_printf : enable
layout(binding = 0) buffer Data { uint values[]; };

void main() {
    uint chosen = values[0];
    if (chosen > 9u) {
        chosen -= 9u;
    }
    debugPrintfEXT("%u", chosen);
}
