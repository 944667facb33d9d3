# The program does not build while folders include each other in a circle.
set(layers zmachine native session frontends)
list(TRANSFORM layers PREPEND ${PROJECT_SOURCE_DIR}/)
list(TRANSFORM layers APPEND /*pp OUTPUT_VARIABLE patterns)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
add_custom_command(OUTPUT folders.txt DEPENDS sort_folders.sh ${sources}
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/sort_folders.sh ${PROJECT_SOURCE_DIR} > folders.txt)
add_custom_target(no_circles DEPENDS folders.txt)
add_dependencies(twinlamp no_circles)
