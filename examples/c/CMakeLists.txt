# Builds compile.c against each of the libraries of an installed llspv:
#
#     cmake -S . -B build -DCMAKE_PREFIX_PATH=PREFIX && cmake --build build

cmake_minimum_required(VERSION 3.21)
project(compile LANGUAGES C)

find_package(llspv 0.1 REQUIRED)

add_executable(compile compile.c)
target_link_libraries(compile PRIVATE llspv::shared)

add_executable(compile-static compile.c)
target_link_libraries(compile-static PRIVATE llspv::static)
