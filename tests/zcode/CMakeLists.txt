# Making Z-code and running it in several ways, for the Z-machine's tests and for fuzzing.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(test_zcode STATIC ${sources})
target_link_libraries(test_zcode PUBLIC test_support twinlamp::zmachine)
twinlamp_group_by_folder(test_zcode)
