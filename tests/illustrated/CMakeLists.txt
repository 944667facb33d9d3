# The target `night_ferry` makes night-ferry.zblorb from its Inform source, its SVG pictures, and
# the SoX effects that make its sounds.
set(here ${CMAKE_CURRENT_BINARY_DIR})
twinlamp_inform(${here}/night-ferry.z6 night-ferry.inf SWITCHES -~S)

file(GLOB drawings CONFIGURE_DEPENDS pictures/*.svg)
foreach(drawing ${drawings})
  cmake_path(GET drawing STEM name)
  # They are made at twice their size on the story's screen, for terminals that have the pixels.
  add_custom_command(OUTPUT ${here}/${name}.png DEPENDS ${drawing}
                     COMMAND rsvg-convert --zoom 2 --output ${here}/${name}.png ${drawing} VERBATIM)
  list(APPEND resources ${here}/${name}.png)
endforeach()

# SoX gives an AIFF samples of 32 bits, so playing the bell also tests their conversion.
file(GLOB recipes CONFIGURE_DEPENDS sounds/*.sox)
foreach(recipe ${recipes})
  cmake_path(GET recipe STEM LAST_ONLY name)
  add_custom_command(OUTPUT ${here}/${name} DEPENDS ${recipe} VERBATIM
                     COMMAND sox -R --effects-file ${recipe} -r 22050 -n ${here}/${name})
  list(APPEND resources ${here}/${name})
endforeach()

add_executable(pack_blorb pack.cpp)
target_link_libraries(pack_blorb PRIVATE test_support)
add_custom_command(OUTPUT ${here}/night-ferry.zblorb DEPENDS pack_blorb ${here}/night-ferry.z6 ${resources}
                   COMMAND pack_blorb ${here}/night-ferry.zblorb ${here}/night-ferry.z6 ${resources}
                   VERBATIM)
add_custom_target(night_ferry DEPENDS ${here}/night-ferry.zblorb)
