# Folders whose code runs once for each command or key, and never in a long loop. They are optimised
# less, which shortens a first build. g++ would ignore that flag if they used precompiled headers.
set(twinlamp_unhurried_folders authoring checks cli commands mapping network phrasing plain playing porting
                               publishing regtest reports shelf sound sync terminal translation)

# Has g++ parse the standard headers once for all the targets that name the same NAME. They must be
# compiled with the same flags. Any further arguments are more headers.
function(twinlamp_precompile target name)
  if(NOT TWINLAMP_UNITY OR NOT CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    return()
  endif()
  get_property(owner GLOBAL PROPERTY twinlamp_precompiled_${name})
  if(owner)
    target_precompile_headers(${target} REUSE_FROM ${owner})
    return()
  endif()
  set_property(GLOBAL PROPERTY twinlamp_precompiled_${name} ${target})
  target_precompile_headers(${target} PRIVATE <algorithm> <array> <chrono> <deque> <filesystem>
    <functional> <map> <memory> <optional> <set> <span> <string> <unordered_map> <variant> <vector>
    ${ARGN})
endfunction()

# The folder's headers are reached as "twinlamp/FOLDER/..." through a link in an include folder of
# the target's own, so a target can include only those that it links.
function(twinlamp_include_folder target folder)
  cmake_path(GET folder FILENAME name)
  set(include ${PROJECT_BINARY_DIR}/include/${name})
  cmake_path(GET folder PARENT_PATH parent)
  file(MAKE_DIRECTORY ${include}/twinlamp/${parent})
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${include}/twinlamp/${folder} SYMBOLIC)
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${include}>)
endfunction()

# Makes a folder, such as `native` or `session/player`, a library: twinlamp::native or
# twinlamp::player.
# Any further argument is a pattern for files to leave out.
function(twinlamp_library folder)
  cmake_path(GET folder FILENAME name)
  set(target twinlamp_${name})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${folder}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/frontends/(main\\.cpp|packaging/|python/|web/)")
  foreach(pattern ${ARGN})
    list(FILTER sources EXCLUDE REGEX ${pattern})
  endforeach()
  add_library(${target} STATIC ${sources})
  add_library(twinlamp::${name} ALIAS ${target})
  set_target_properties(${target} PROPERTIES EXPORT_NAME ${name})

  twinlamp_include_folder(${target} ${folder})
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_link_libraries(${target} PRIVATE fmt::fmt PkgConfig::twinlamp_unicode)
  twinlamp_group_by_folder(${target})
  if(name STREQUAL frontends)
    # ncurses sets macros that change the standard headers.
    twinlamp_precompile(${target} frontends)
  else()
    twinlamp_precompile(${target} libraries)
  endif()
endfunction()

# Most of a file's compiling time goes on the standard headers, so each folder's files are compiled
# as one. The price is that their private names must differ.
function(twinlamp_group_by_folder target)
  get_target_property(sources ${target} SOURCES)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${TWINLAMP_UNITY} UNITY_BUILD_MODE GROUP)
  foreach(source ${sources})
    cmake_path(GET source PARENT_PATH group)
    cmake_path(GET group FILENAME group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    if(group IN_LIST twinlamp_unhurried_folders)
      set_source_files_properties(
        ${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${target}.dir/Unity/unity_${group}_cxx.cxx
        PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O1> SKIP_PRECOMPILE_HEADERS ON)
    endif()
  endforeach()
endfunction()
