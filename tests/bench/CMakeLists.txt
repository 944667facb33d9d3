# Each NAME_bench.cpp is a program of its own, which `./dev bench NAME` runs.
add_library(bench_timing STATIC timing.cpp)
target_link_libraries(bench_timing PUBLIC test_support)

file(GLOB benchmarks CONFIGURE_DEPENDS *_bench.cpp)
foreach(source ${benchmarks})
  cmake_path(GET source STEM name)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE bench_timing)
  add_dependencies(${name} twinlamp)
endforeach()

twinlamp_inform(${CMAKE_CURRENT_BINARY_DIR}/computing.z5 computing.inf SWITCHES -~S)
twinlamp_inform(${CMAKE_CURRENT_BINARY_DIR}/computing-longer.z5 computing.inf
                SWITCHES -~S --define ROUNDS=300)
target_sources(story_bench PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/computing.z5
                                   ${CMAKE_CURRENT_BINARY_DIR}/computing-longer.z5)
add_dependencies(pictures_bench night_ferry)
