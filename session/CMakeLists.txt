# Each group is a library that can include only the groups before it. docs/architecture.md says
# what each holds.
foreach(group text interface files cartridges transcripts player authoring)
  twinlamp_library(session/${group})
  target_link_libraries(twinlamp_${group} PUBLIC ${previous_group})
  set(previous_group twinlamp::${group})
  list(APPEND group_targets twinlamp_${group})
endforeach()

target_link_libraries(twinlamp_interface PRIVATE ZLIB::ZLIB)
target_link_libraries(twinlamp_files PRIVATE ZLIB::ZLIB)
target_link_libraries(twinlamp_cartridges PRIVATE twinlamp::zmachine twinlamp::native
                                                  PkgConfig::twinlamp_cartridges gettextpo ZLIB::ZLIB)
target_link_libraries(twinlamp_transcripts PRIVATE PkgConfig::twinlamp_transcripts Threads::Threads)
target_link_libraries(twinlamp_player PRIVATE twinlamp::native Threads::Threads ${CMAKE_DL_LIBS}
                                              PkgConfig::twinlamp_cartridges ZLIB::ZLIB)
target_link_libraries(twinlamp_authoring PRIVATE twinlamp::zmachine twinlamp::native)
set_source_files_properties(text/unicode.cpp PROPERTIES COMPILE_OPTIONS -ftree-vectorize
                            SKIP_PRECOMPILE_HEADERS ON)
if(CMAKE_CXX_COMPILER_ID STREQUAL Clang AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 19)
  # dtl 1.20 has a mistake in a function that is never used, which clang now looks into.
  set_source_files_properties(transcripts/compare/word_diff.cpp PROPERTIES COMPILE_OPTIONS
                              "-fdelayed-template-parsing;-Wno-delayed-template-parsing-in-cxx20")
endif()

# twinlamp::session is all of them.
add_library(twinlamp_session INTERFACE)
add_library(twinlamp::session ALIAS twinlamp_session)
set_target_properties(twinlamp_session PROPERTIES EXPORT_NAME session)
target_link_libraries(twinlamp_session INTERFACE ${previous_group})

if(PROJECT_IS_TOP_LEVEL)
  include(packaging/install.cmake)
endif()
