twinlamp_tests(native twinlamp::native twinlamp::session)
