// The `Interlocked` functions. A reference's type cannot be deduced, so each is declared for every
// element, in buffers and images and in groupshared memory. The order is relaxed, as in DXC.

//@ __retype __lanes
// A pointer to an `E` at the same place.
template <class E, class Pointer, class T = __decltype(__make<Pointer>()[0] + 0),
          class Result = __type_pack_element<__is_same(Pointer, __pointer<T>),
              __decltype(__builtin_addressof(__workgroup<E>::variable)), __pointer<E> > >
Result __retype(Pointer place) { return __builtin_bit_cast(Result, place); }
// The lanes of a vector in memory, as an array.
template <class Pointer, class E = __element<__decltype(__make<Pointer>()[0] + 0)> >
__decltype(__retype<E>(__make<Pointer>())) __lanes(Pointer place) { return __retype<E>(place); }

//@ __INTEGERS __UPDATE __COMPARE
#define __EVERYWHERE(declare, T, ...) \
  declare(T, __reference<T>, __VA_ARGS__) declare(T, __shared<T>, __VA_ARGS__)
#define __INTEGERS(...)                                                     \
  __FOR(int, __VA_ARGS__) __FOR(uint, __VA_ARGS__) __FOR(int64_t, __VA_ARGS__) __FOR(uint64_t, __VA_ARGS__)
#define __FOR(T, declare, ...) __EVERYWHERE(declare, T, __VA_ARGS__)
#define __UPDATE(T, Place, name, operation)                                 \
  template <class V> void name(Place place, V value) {                      \
    operation(__builtin_addressof(place), (T)value, 0);                     \
  }                                                                         \
  template <class V, class Old> void name(Place place, V value, out Old old) { \
    old = operation(__builtin_addressof(place), (T)value, 0);               \
  }
#define __COMPARE(T, Place, exchange, store)                                \
  template <class V, class Old> void exchange(Place place, T expected, V value, out Old old) { \
    __atomic_compare_exchange_n(__builtin_addressof(place), __builtin_addressof(expected), (T)value, false, 0, 0); \
    old = expected;                                                         \
  }                                                                         \
  template <class V> void store(Place place, T expected, V value) {         \
    exchange(place, expected, value, expected);                             \
  }

//@ InterlockedAdd
__INTEGERS(__UPDATE, InterlockedAdd, __atomic_fetch_add)
//@ InterlockedAnd
__INTEGERS(__UPDATE, InterlockedAnd, __atomic_fetch_and)
//@ InterlockedOr
__INTEGERS(__UPDATE, InterlockedOr, __atomic_fetch_or)
//@ InterlockedXor
__INTEGERS(__UPDATE, InterlockedXor, __atomic_fetch_xor)
//@ InterlockedMin
__INTEGERS(__UPDATE, InterlockedMin, __atomic_fetch_min)
//@ InterlockedMax
__INTEGERS(__UPDATE, InterlockedMax, __atomic_fetch_max)
//@ InterlockedExchange
__INTEGERS(__UPDATE, InterlockedExchange, __atomic_exchange_n)
template <class Pointer> float __exchange_float(Pointer place, float value, int order) {
  return asfloat(__atomic_exchange_n(__retype<uint>(place), asuint(value), 0));
}
__EVERYWHERE(__UPDATE, float, InterlockedExchange, __exchange_float)
//@ InterlockedCompareExchange InterlockedCompareStore
__INTEGERS(__COMPARE, InterlockedCompareExchange, InterlockedCompareStore)
