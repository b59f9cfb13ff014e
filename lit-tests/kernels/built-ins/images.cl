// RUN: compare-opencl %s --groups 1,4,3 --tolerance 0.01 -- -cl-std=CL3.0

#define X ((int)get_global_id(0))
#define Y ((int)get_global_id(1))
#define Z ((int)get_global_id(2))
#define I get_global_linear_id()

// `own` is the one invocation that writes the texel `at`.
#define SHAPE(shape, own, at, centre)                                                              \
  kernel void shape_##shape(read_only image##shape##_t from, read_only image##shape##_t int_from,  \
                            read_only image##shape##_t uint_from, write_only image##shape##_t to,  \
                            write_only image##shape##_t int_to,                                    \
                            write_only image##shape##_t uint_to, sampler_t sampler,                \
                            global float4 *by_integers, global float4 *by_floats) {                \
    if (own) {                                                                                     \
      write_imagef(to, at, read_imagef(from, at).yzwx);                                            \
      write_imagei(int_to, at, -read_imagei(int_from, at));                                        \
      write_imageui(uint_to, at, ~read_imageui(uint_from, sampler, at));                           \
    }                                                                                              \
    by_integers[I] = read_imagef(from, sampler, at - 1);                                           \
    by_floats[I] = read_imagef(from, sampler, centre);                                             \
  }

SHAPE(1d, Y + Z == 0, X, X + 0.75f)
SHAPE(2d, Z == 0, (int2)(X, Y), (float2)(X + 0.75f, Y - 0.25f))
SHAPE(3d, true, (int4)(X, Y, Z, 0), (float4)(X + 0.75f, Y - 0.25f, Z + 0.5f, 0))
SHAPE(1d_array, Y == 0, (int2)(X, Z), (float2)(X + 0.75f, Z + 0.25f))
SHAPE(2d_array, true, (int4)(X, Y, Z, 0), (float4)(X + 0.75f, Y - 0.25f, Z - 0.25f, 0))

kernel void texel_buffer(read_only image1d_buffer_t from, write_only image1d_buffer_t to) {
  if (Y + Z == 0) write_imagef(to, X, read_imagef(from, 7 - X) + get_image_width(from));
}

kernel void in_place(read_write image2d_t image) {
  if (Z == 0) write_imagef(image, (int2)(X, Y), 2 * read_imagef(image, (int2)(X, Y)));
}

#define SAMPLE(name, state, at)                                                                    \
  const sampler_t name = state;                                                                    \
  *out++ = read_imagef(image, name, at)

kernel void literal_samplers(read_only image2d_t image, global float4 *out) {
  float2 texels = (float2)(X * 1.5f - 2.3f, Y * 1.7f + Z * 0.1f - 1.05f);
  float2 unit = texels / (float2)(8, 4);
  out += 8 * I;
  SAMPLE(a, CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST, texels);
  SAMPLE(b, CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_LINEAR, texels);
  SAMPLE(c, CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP | CLK_FILTER_NEAREST, texels);
  SAMPLE(d, CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_NONE | CLK_FILTER_NEAREST, (int2)(X, Y));
  SAMPLE(e, CLK_NORMALIZED_COORDS_TRUE | CLK_ADDRESS_CLAMP | CLK_FILTER_LINEAR, unit);
  SAMPLE(f, CLK_NORMALIZED_COORDS_TRUE | CLK_ADDRESS_REPEAT | CLK_FILTER_NEAREST, unit);
  SAMPLE(g, CLK_NORMALIZED_COORDS_TRUE | CLK_ADDRESS_REPEAT | CLK_FILTER_LINEAR, unit);
  SAMPLE(h, CLK_NORMALIZED_COORDS_TRUE | CLK_ADDRESS_MIRRORED_REPEAT | CLK_FILTER_NEAREST, unit);
}

kernel void queries(read_only image2d_t flat, write_only image3d_t deep,
                    read_only image2d_array_t int_layers, global int *out) {
  if (I != 0) return;
  write_imagef(deep, (int4)0, 0);
  vstore2(get_image_dim(flat), 0, out);
  vstore4(get_image_dim(deep), 1, out);
  out += 8;
  *out++ = get_image_width(flat);
  *out++ = get_image_height(int_layers);
  *out++ = get_image_depth(deep);
  *out++ = get_image_array_size(int_layers);
  *out++ = read_imagei(int_layers, (int4)0).x;
  *out++ = get_image_channel_order(flat);
  *out++ = get_image_channel_data_type(flat);
  *out++ = get_image_channel_data_type(int_layers);
}
