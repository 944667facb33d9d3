cmake_minimum_required(VERSION 3.25)
project(twinlamp VERSION 0.2.0 DESCRIPTION "Play, write and compare text adventures"
        LANGUAGES CXX)

option(TWINLAMP_DEVELOP "Build the tests and benchmarks, and treat warnings as errors" OFF)
option(TWINLAMP_STATIC "Link the program in the build folder statically, so that it starts sooner" OFF)
option(TWINLAMP_FUZZ "Build for libFuzzer, which needs clang and the sanitizers" OFF)
option(TWINLAMP_UNITY "Compile the files of each folder together, which is much quicker" ON)
set(TWINLAMP_SANITIZE "" CACHE STRING "The sanitizers to build with, such as address,undefined")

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
  add_compile_options(-fsanitize=${TWINLAMP_SANITIZE} -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${TWINLAMP_SANITIZE})
endif()
if(TWINLAMP_SANITIZE MATCHES address)
  add_compile_definitions(TWINLAMP_ADDRESS_SANITIZER)
endif()
if(TWINLAMP_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link -Wno-error)
endif()

# The Python module is a shared library. The optimised build compiles the libraries just as pip does,
# so that ccache serves both. With hidden names, the code is as fast as a program's own.
if(SKBUILD OR TWINLAMP_STATIC)
  add_compile_options(-fPIC -fvisibility=hidden -fno-semantic-interposition)
endif()

include(GNUInstallDirs)
if(SKBUILD)
  include(frontends/python/missing_packages.cmake)
endif()
if(EMSCRIPTEN)
  include(frontends/web/building/libraries.cmake)
else()
  include(session/packaging/dependencies.cmake)
endif()

include(session/packaging/libraries.cmake)

add_subdirectory(zmachine)
add_subdirectory(native)
if(EMSCRIPTEN)
  add_subdirectory(frontends/web)
  return()
endif()
add_subdirectory(session)
if(SKBUILD)
  add_subdirectory(frontends/python)
  return()
endif()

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
