cmake_minimum_required(VERSION 3.25)
project(twinlamp VERSION 0.1.0 DESCRIPTION "Play, write and compare text adventures"
        LANGUAGES CXX)

option(TWINLAMP_DEVELOP "Build the tests and benchmarks, and treat warnings as errors" OFF)
option(TWINLAMP_STATIC "Link the program in the build folder statically, so that it starts sooner" OFF)
option(TWINLAMP_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)
option(TWINLAMP_FUZZ "Build for libFuzzer, which needs clang and the sanitizers" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

add_compile_options(-Wall -Wextra -Wconversion -Wno-sign-conversion -Wshadow -Wold-style-cast
                    -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough
                    -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  # g++ 12 reports overlaps that cannot happen inside std::string (GCC bug 105329).
  add_compile_options(-Wno-restrict)
endif()
if(TWINLAMP_DEVELOP)
  add_compile_options(-Werror)
endif()
if(TWINLAMP_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()
if(TWINLAMP_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link -Wno-error)
endif()

include(GNUInstallDirs)
include(session/packaging/dependencies.cmake)

# Makes the current folder a library, twinlamp::NAME. Its headers are reached as "twinlamp/NAME/..."
# through a link in an include folder of its own, so a layer can include only the layers it links.
function(twinlamp_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$|/packaging/")
  add_library(twinlamp_${name} STATIC ${sources})
  add_library(twinlamp::${name} ALIAS twinlamp_${name})
  set_target_properties(twinlamp_${name} PROPERTIES EXPORT_NAME ${name})
  set(include ${PROJECT_BINARY_DIR}/include/${name})
  file(MAKE_DIRECTORY ${include}/twinlamp)
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${include}/twinlamp/${name} SYMBOLIC)
  target_include_directories(twinlamp_${name} PUBLIC $<BUILD_INTERFACE:${include}>)
  target_compile_features(twinlamp_${name} PUBLIC cxx_std_20)
  target_link_libraries(twinlamp_${name} PRIVATE fmt::fmt PkgConfig::twinlamp_unicode)
endfunction()

add_subdirectory(zmachine)
add_subdirectory(native)
add_subdirectory(session)

# A project that builds Twinlamp as a part of itself wants only the library.
if(PROJECT_IS_TOP_LEVEL)
  set(TWINLAMP_HOME lib/twinlamp)
  add_subdirectory(frontends)
  add_subdirectory(stories)
endif()

if(TWINLAMP_DEVELOP)
  enable_testing()
  add_subdirectory(tests)
endif()
