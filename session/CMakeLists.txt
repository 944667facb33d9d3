twinlamp_layer(session)
target_link_libraries(twinlamp_session PRIVATE twinlamp::zmachine twinlamp::native)
target_link_libraries(twinlamp_session PRIVATE PkgConfig::twinlamp_session Threads::Threads
                                               ZLIB::ZLIB gettextpo ${CMAKE_DL_LIBS})
set_source_files_properties(text/unicode.cpp PROPERTIES COMPILE_OPTIONS -ftree-vectorize)

if(PROJECT_IS_TOP_LEVEL)
  include(packaging/install.cmake)
endif()
