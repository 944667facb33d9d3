twinlamp_tests(session twinlamp::zmachine twinlamp::native)
add_dependencies(session_tests twinlamp)

foreach(story variants.z5 variants.z6)
  twinlamp_inform(${CMAKE_CURRENT_BINARY_DIR}/${story} compare/variants.inf SWITCHES -~S)
  target_sources(session_tests PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${story})
endforeach()
