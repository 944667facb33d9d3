# The extension twinlamp._native, which `pip install` builds.
find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(nanobind 2.4 CONFIG REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS binding/*.cpp)
nanobind_add_module(_native NOMINSIZE NB_SUPPRESS_WARNINGS ${sources})
target_compile_options(nanobind-static PRIVATE -w)
twinlamp_group_by_folder(_native)
twinlamp_include_folder(_native frontends/python)
target_compile_definitions(_native PRIVATE TWINLAMP_VERSION="${PROJECT_VERSION}")
target_link_libraries(_native PRIVATE twinlamp::player)
target_link_options(_native PRIVATE LINKER:--exclude-libs,ALL LINKER:--wrap=stderr)

# The library looks for the bundled cartridges in the folder `cartridges` beside the extension.
install(TARGETS _native DESTINATION twinlamp COMPONENT python)
file(GLOB worlds CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/stories/*/world.yaml)
list(TRANSFORM worlds REPLACE "/world\\.yaml$" "")
install(DIRECTORY ${worlds} DESTINATION twinlamp/cartridges COMPONENT python
        PATTERN art EXCLUDE PATTERN media EXCLUDE)

include(${PROJECT_SOURCE_DIR}/stories/inform.cmake)
set(tutorial ${PROJECT_SOURCE_DIR}/stories/tutorial-z)
file(GLOB tutorial_sources CONFIGURE_DEPENDS ${tutorial}/*.inf)
twinlamp_inform(${CMAKE_CURRENT_BINARY_DIR}/tutorial-z.z5 ${tutorial}/story.inf ${tutorial_sources})
add_custom_target(tutorial_story DEPENDS ${CMAKE_CURRENT_BINARY_DIR}/tutorial-z.z5)
add_dependencies(_native tutorial_story)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/tutorial-z.z5 DESTINATION twinlamp/cartridges
        COMPONENT python)
