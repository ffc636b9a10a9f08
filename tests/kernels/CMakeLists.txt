solver_tests(USES kernels)
