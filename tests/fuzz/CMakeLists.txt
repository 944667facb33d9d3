# The same targets serve libFuzzer and a quick seeded test.
file(GLOB targets CONFIGURE_DEPENDS *_targets.cpp)
add_library(fuzz_targets STATIC ${targets})
target_link_libraries(fuzz_targets PUBLIC test_zcode twinlamp::native twinlamp::frontends
                      ZLIB::ZLIB)

if(TWINLAMP_FUZZ)
  add_executable(fuzzer fuzzer.cpp)
  target_link_libraries(fuzzer PRIVATE fuzz_targets)
  target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
  add_dependencies(fuzzer test_programs tutorial_story)
else()
  add_executable(fuzz_tests mutation_test.cpp fuzzer.cpp)
  target_link_libraries(fuzz_tests PRIVATE fuzz_targets test_main)
  add_dependencies(fuzz_tests test_programs tutorial_story)
  twinlamp_test_cases(fuzz)
endif()
