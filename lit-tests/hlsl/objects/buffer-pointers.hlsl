// Pointers in a list, in push constants and in a buffer, with casts, methods and atomics.
// RUN: run-shader %s -T cs_6_6
// PUSH: &1 &2
// BUFFER: 0 u64 0 &2+4
// BUFFER: 1 u32 1 0 &1+16 u32 20 0 &1+32 u32 300 0 &1+48 u32 0 0 u64 0
// BUFFER: 2 u32 0 f32 1.5 u32 0 0
// EXPECT: 0 &1+32
// EXPECT: 1 u32 2 0 &1+16 u32 40 0 &1+32 u32 600 0
// EXPECT: 2 u32 321 f32 3 u32 3 600

#if !__has_feature(hlsl_vk_buffer_pointer)
#error Shaders test for this.
#endif

struct Node;
typedef vk::BufferPointer<Node, 8> Link;
struct Value {
  uint value;
  void twice() { value *= 2; }
};
struct Node : Value { Link next; };
struct Results { uint sum; float scaled; uint count; uint last; };
struct Arguments { Link head; vk::BufferPointer<Results> results; };
[[vk::push_constant]] Arguments arguments;
RWStructuredBuffer<Link> links;

void count(inout uint counter) { InterlockedAdd(counter, 1); }

[numthreads(1, 1, 1)]
void main() {
  Node empty = (Node)0;
  [[vk::aliased_pointer]] Link last = empty.next;
  // The last node only ends the list: lavapipe follows a uniform pointer even with no lane active.
  for (Link node = arguments.head; (bool)node.Get().next; node = node.Get().next) {
    arguments.results.Get().sum += node.Get().value;
    count(arguments.results.Get().count);
    node.Get().twice();
    last = node;
  }
  links[0] = Link((uint64_t)last);
  vk::reinterpret_pointer_cast<float>(links[1]).Get() *= 2;
  arguments.results.Get().last = vk::static_pointer_cast<Value>(last).Get().value;
}
