twinlamp_tests(frontends twinlamp::frontends)
add_dependencies(frontends_tests twinlamp night_ferry)

foreach(story manners.z5 habits.z5 moves.z5 stopped-clock.z3 endings.z5 keyed-save.z5
              reading-aloud.z5 slow-opening.z5 drop-capital.z6 comforts.z5)
  cmake_path(GET story STEM name)
  twinlamp_inform(${CMAKE_CURRENT_BINARY_DIR}/${story} terminal/${name}.inf SWITCHES -~S)
  target_sources(frontends_tests PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${story})
endforeach()
twinlamp_inform(${CMAKE_CURRENT_BINARY_DIR}/easel.z6 pictures/easel.inf SWITCHES -~S)
target_sources(frontends_tests PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/easel.z6)

set(tones tones.z3 tones.z5 tone.ogg)
twinlamp_inform(${CMAKE_CURRENT_BINARY_DIR}/tones.z3 sound/tones.inf SWITCHES -~S)
twinlamp_inform(${CMAKE_CURRENT_BINARY_DIR}/tones.z5 sound/tones.inf SWITCHES -~S)
add_custom_command(OUTPUT tone.ogg COMMAND sox -R -n -r 22050 tone.ogg synth 0.4 sine 1320 vol 0.25)
list(TRANSFORM tones PREPEND ${CMAKE_CURRENT_BINARY_DIR}/)
target_sources(frontends_tests PRIVATE ${tones})
