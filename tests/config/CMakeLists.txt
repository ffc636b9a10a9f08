solver_tests(USES config)
