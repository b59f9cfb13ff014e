// `put` appends the elements of its argument to the buffer `output`. A test's expectation has a line
// for each call.
RWStructuredBuffer<ELEMENT> output : register(u1);
static uint next;

template <typename T> void put(T value) { output[next++] = value; }
template <typename T, int N> void put(vector<T, N> value) {
  for (int i = 0; i < N; i++) put(value[i]);
}
template <typename T, int R, int C> void put(matrix<T, R, C> value) {
  for (int i = 0; i < R; i++) put(value[i]);
}
