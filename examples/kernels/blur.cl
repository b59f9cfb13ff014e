// Averages each value with the `radius` values on either side of it.
__attribute__((reqd_work_group_size(64, 1, 1)))
kernel void blur(global const float *values, global float *blurred, int count, int radius) {
  int i = get_global_id(0);
  if (i >= count) return;
  float sum = 0;
  for (int offset = -radius; offset <= radius; offset++)
    sum += values[clamp(i + offset, 0, count - 1)];
  blurred[i] = sum / (2 * radius + 1);
}
