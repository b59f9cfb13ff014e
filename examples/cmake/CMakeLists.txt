# Compiles HLSL with llspv, and again whenever a file that it includes changes:
#
#     cmake -G Ninja -S . -B build && cmake --build build

cmake_minimum_required(VERSION 3.21)
project(shaders LANGUAGES NONE)

find_program(LLSPV llspv REQUIRED)

# Makes NAME.spv and NAME.json from shaders/NAME.hlsl. Further arguments are flags.
function(add_shader name profile)
  set(source "${CMAKE_CURRENT_SOURCE_DIR}/shaders/${name}.hlsl")
  set(output "${CMAKE_CURRENT_BINARY_DIR}/${name}")
  add_custom_command(
    OUTPUT "${output}.spv" "${output}.json"
    COMMAND "${LLSPV}" dxc -T ${profile} ${ARGN} "${source}" -Fo "${output}.spv"
            --reflect "${output}.json" -MD -MF "${output}.d"
    DEPENDS "${source}"
    DEPFILE "${output}.d"
    VERBATIM)
  add_custom_target(${name} ALL DEPENDS "${output}.spv")
endfunction()

add_shader(brighten cs_6_0 -fspv-target-env=vulkan1.1 -fvk-u-shift 8 all)
