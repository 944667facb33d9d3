twinlamp_tests(session twinlamp::zmachine twinlamp::native)
add_dependencies(session_tests twinlamp)
