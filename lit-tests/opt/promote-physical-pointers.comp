// A physical pointer is a value like any other, but has no null constant.
// RUN: glslang --target-env vulkan1.2 %s -o %t.in.spv
// RUN: llspv opt %t.in.spv -O -o %t.spv && %inspect | FileCheck %s

// CHECK-NOT: OpConstantNull
// CHECK: %main = OpFunction
// CHECK-NOT: OpVariable
// CHECK: OpPhi %_ptr_PhysicalStorageBuffer_Node

#version 460
#extension GL_EXT_buffer_reference : require
layout(buffer_reference) buffer Node;
layout(buffer_reference) buffer Node { Node next; uint value; };
struct Cursor { Node node; uint steps; };
layout(binding = 0) buffer Data { Node head; Cursor cursor; };

void main() {
    Node node = head;
    while (node.value != 0u) node = node.next;
    node.value = 1u;

    Node unset;
    cursor = Cursor(unset, 1u);
}
