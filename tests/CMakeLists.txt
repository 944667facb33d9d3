find_package(Catch2 2.13 REQUIRED)
include(Catch)
find_package(PNG REQUIRED)
pkg_check_modules(vterm REQUIRED IMPORTED_TARGET vterm)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(test_support PUBLIC twinlamp::transcripts fmt::fmt PRIVATE PNG::PNG
                      PkgConfig::vterm ZLIB::ZLIB)
twinlamp_inform(${CMAKE_CURRENT_BINARY_DIR}/probe.z5 support/probe.inf SWITCHES -~S)
target_sources(test_support PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/probe.z5)
set_source_files_properties(support/paths.cpp PROPERTIES COMPILE_DEFINITIONS
  "TWINLAMP_SOURCE=\"${PROJECT_SOURCE_DIR}\";TWINLAMP_BUILD=\"${PROJECT_BINARY_DIR}\"")

add_library(test_main STATIC main.cpp)
target_link_libraries(test_main PUBLIC Catch2::Catch2 test_support)
target_compile_options(test_main PUBLIC -O0)

# Makes each case of the program NAME_tests a test of its own. main.cpp gives the exit code. A name
# is passed as an argument, so it must not start with a hyphen.
function(twinlamp_test_cases name)
  if(TWINLAMP_SANITIZE)
    # A case tagged [long] plays so many turns that it is run only in the optimised build.
    set(chosen TEST_SPEC "~[long]~[.]")
  endif()
  catch_discover_tests(${name}_tests ${chosen} TEST_PREFIX ${name}: PROPERTIES SKIP_RETURN_CODE 77)
endfunction()

# Makes the current folder's sources one test program, NAME_tests.
function(twinlamp_tests name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  add_executable(${name}_tests ${sources})
  target_link_libraries(${name}_tests PRIVATE test_main ${ARGN})
  set(twinlamp_unhurried_folders "") # Tests are not optimised at all, whatever their folder.
  twinlamp_group_by_folder(${name}_tests)
  twinlamp_precompile(${name}_tests tests <catch2/catch.hpp>)
  twinlamp_test_cases(${name})
endfunction()

add_subdirectory(illustrated)
add_subdirectory(zcode)
add_subdirectory(zmachine)
add_subdirectory(native)
add_subdirectory(session)
add_subdirectory(frontends)
add_subdirectory(threads)
add_subdirectory(fuzz)
add_subdirectory(structure)
if(NOT TWINLAMP_SANITIZE)
  add_subdirectory(bench)
  add_test(NAME install COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/packaging/install_test.sh
                                ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR})
endif()
