// `report` gets the line of the last assertion that failed, and the number of those that ran.
RWStructuredBuffer<int> report : register(u0);
StructuredBuffer<int> zeros : register(t1);

#define ASSERT(...) { report[1]++; if (!all(__VA_ARGS__)) report[0] = __LINE__; }
// An integer that the compiler cannot know.
#define RUN_TIME(n) (zeros[0] + (n))
