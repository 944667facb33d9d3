twinlamp_tests(session)
