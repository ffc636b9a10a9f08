solver_tests(USES expr)
