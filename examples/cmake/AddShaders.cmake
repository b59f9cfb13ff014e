# Copy this file into your project, and change it as you like.
#
#     add_shaders(TARGET SOURCES FILE... FLAGS FLAG...
#                 [INCLUDE_DIRECTORIES FOLDER...] [SUFFIX TEXT] [OUTPUT_DIRECTORY FOLDER])
#
# Adds a target that compiles each NAME.hlsl to NAME.spv, with its reflection in NAME.json. FLAGS are
# DXC's, and SUFFIX follows each NAME. The outputs go into the current binary folder by default, and
# the target's SHADERS property lists the modules.

find_program(LLSPV llspv REQUIRED)

function(add_shaders target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "SUFFIX;OUTPUT_DIRECTORY"
    "SOURCES;FLAGS;INCLUDE_DIRECTORIES")
  if(DEFINED arg_UNPARSED_ARGUMENTS OR NOT arg_SOURCES)
    message(FATAL_ERROR "expected add_shaders(${target} SOURCES FILE... FLAGS FLAG...)")
  endif()
  get_filename_component(folder "${arg_OUTPUT_DIRECTORY}" ABSOLUTE
    BASE_DIR "${CMAKE_CURRENT_BINARY_DIR}")
  file(MAKE_DIRECTORY "${folder}")
  # With absolute paths, the dependency file means the same to every generator.
  foreach(directory IN LISTS arg_INCLUDE_DIRECTORIES)
    get_filename_component(directory "${directory}" ABSOLUTE)
    list(APPEND arg_FLAGS -I "${directory}")
  endforeach()

  set(modules)
  foreach(source IN LISTS arg_SOURCES)
    get_filename_component(source "${source}" ABSOLUTE)
    get_filename_component(name "${source}" NAME_WLE)
    set(output "${folder}/${name}${arg_SUFFIX}")
    add_custom_command(
      OUTPUT "${output}.spv" "${output}.json"
      COMMAND "${LLSPV}" dxc ${arg_FLAGS} "${source}" -Fo "${output}.spv"
              --reflect "${output}.json" -MD -MF "${output}.d"
      DEPENDS "${source}" "${LLSPV}"
      DEPFILE "${output}.d"
      VERBATIM)
    list(APPEND modules "${output}.spv")
  endforeach()
  add_custom_target(${target} ALL DEPENDS ${modules})
  set_target_properties(${target} PROPERTIES SHADERS "${modules}")
endfunction()
