twinlamp_tests(session twinlamp::zmachine)
add_dependencies(session_tests twinlamp)
