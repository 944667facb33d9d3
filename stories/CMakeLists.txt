# The program finds its bundled cartridges in the folder `cartridges` beside it, by their ids.
set(bundled ${PROJECT_BINARY_DIR}/cartridges)
file(MAKE_DIRECTORY ${bundled})

include(media.cmake)

# A world's rules need no building, so its folder is linked.
file(GLOB worlds CONFIGURE_DEPENDS */world.yaml)
foreach(world ${worlds})
  cmake_path(GET world PARENT_PATH folder)
  cmake_path(GET folder FILENAME id)
  file(CREATE_LINK ${folder} ${bundled}/${id} SYMBOLIC)
  # Every YAML file in the folder is part of the world, so none may be left from an earlier version.
  install(CODE "file(REMOVE_RECURSE \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}/${TWINLAMP_HOME}/cartridges/${id}\")")
  install(DIRECTORY ${folder} DESTINATION ${TWINLAMP_HOME}/cartridges PATTERN art EXCLUDE)
  if(EXISTS ${folder}/art)
    twinlamp_world_media(${folder})
    add_dependencies(twinlamp ${id}_media)
  endif()
endforeach()

include(inform.cmake)
file(GLOB tutorial_sources CONFIGURE_DEPENDS tutorial-z/*.inf)
twinlamp_inform(${bundled}/tutorial-z.z5 tutorial-z/story.inf ${tutorial_sources})
add_custom_target(tutorial_story DEPENDS ${bundled}/tutorial-z.z5)
add_dependencies(twinlamp tutorial_story)
install(FILES ${bundled}/tutorial-z.z5 DESTINATION ${TWINLAMP_HOME}/cartridges)
