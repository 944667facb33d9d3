twinlamp_tests(zmachine test_zcode)

# Each program is compiled for the versions that it lists: see programs/README.md.
file(GLOB programs CONFIGURE_DEPENDS programs/*/*.inf)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${programs})
foreach(program ${programs})
  cmake_path(GET program STEM name)
  file(STRINGS ${program} versions REGEX "^! versions:")
  string(REGEX MATCHALL "[3-8]" versions "${versions}")
  foreach(version ${versions})
    set(story ${CMAKE_CURRENT_BINARY_DIR}/${name}.z${version})
    twinlamp_inform(${story} ${program} programs/prelude.h
                    SWITCHES -~S +include_path=${CMAKE_CURRENT_SOURCE_DIR}/programs)
    list(APPEND stories ${story})
  endforeach()
endforeach()
add_custom_target(test_programs DEPENDS ${stories})
add_dependencies(zmachine_tests test_programs tutorial_story)
