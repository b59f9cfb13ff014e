#define ARRAY(name, T, N) typedef T name[N]
#define CONSTRUCT(T, ...) T(__VA_ARGS__)
#define CAST(T, value) ((T)(value))
#define INOUT(T) inout T
#define NOINLINE [noinline]
#define HINT(name) [name]
#define LESS(a, b) select((a) < (b), (a) * 0 + 1, (a) * 0)
#define IF_ODD(a, b, c) select(((a) & 1u) != 0u, b, c)
