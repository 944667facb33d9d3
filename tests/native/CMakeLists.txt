twinlamp_tests(native twinlamp::native)
