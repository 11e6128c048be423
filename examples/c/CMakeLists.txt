cmake_minimum_required(VERSION 3.16)
project(logigrid_examples C)

find_package(logigrid 0.1 REQUIRED)

add_executable(solve solve.c)
target_link_libraries(solve PRIVATE logigrid::logigrid)

add_executable(build_by_calls build_by_calls.c)
target_link_libraries(build_by_calls PRIVATE logigrid::logigrid_static)
