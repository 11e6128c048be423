cmake_minimum_required(VERSION 3.16)
project(logigrid_cpp_example CXX)

find_package(logigrid 0.1 REQUIRED)

add_executable(explain explain.cpp)
target_compile_features(explain PRIVATE cxx_std_17)
target_link_libraries(explain PRIVATE logigrid::logigrid)
