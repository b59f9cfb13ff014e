// Templates, lambdas and algorithms, with an entry point that is found without its mangling.
// RUN: run-shader %s --entry statistics --workgroup-size 2 -X-std=c++20

#include <algorithm>
#include <array>
#include <complex>
#include <llspv_kernel.h>
#include <numeric>
#include <optional>
#include <span>

static std::optional<int> first_odd(std::span<const int> values) {
  auto found = std::ranges::find_if(values, [](int value) { return value % 2; });
  return found == values.end() ? std::nullopt : std::optional(*found);
}

void statistics(const int *data, std::array<int, 5> *results) {
  std::span<const int> own(data + 4 * llspv_global_id(0), 4);
  std::array<int, 4> heap;
  std::ranges::copy(own, heap.begin());
  std::ranges::make_heap(heap);
  auto square = std::complex<float>(own[0], own[1]) * std::complex<float>(own[0], own[1]);
  // `at` throws for the second invocation, which then writes nothing more.
  results[llspv_global_id(0)] = {std::accumulate(own.begin(), own.end(), 0), heap[0],
                                 first_odd(own).value_or(-1), int(square.imag()), 0};
  results[llspv_global_id(0)][4] = heap.at(own[0]);
}

// BUFFER: 0 i32 0 8 5 2  4 6 10 2
// BUFFER: 1 i32 7*10
// EXPECT: 1 i32 15 8 5 0 8  22 10 -1 48 0
