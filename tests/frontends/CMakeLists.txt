twinlamp_tests(frontends twinlamp::frontends)
add_dependencies(frontends_tests twinlamp)
