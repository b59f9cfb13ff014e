# Compiles HLSL with llspv, and again whenever a file that it includes changes:
#
#     cmake -G Ninja -S . -B build && cmake --build build

cmake_minimum_required(VERSION 3.21)
project(shaders LANGUAGES NONE)

include(AddShaders.cmake)

add_shaders(tone
  SOURCES shaders/brighten.hlsl
  FLAGS -T cs_6_0 -fspv-target-env=vulkan1.1 -fvk-u-shift 8 all)

# A permutation is the same source under another name.
foreach(gain 2 4)
  add_shaders(tone-x${gain}
    SOURCES shaders/brighten.hlsl
    SUFFIX .x${gain}
    FLAGS -T cs_6_0 -fspv-target-env=vulkan1.1 -fvk-u-shift 8 all -D GAIN=${gain})
endforeach()
