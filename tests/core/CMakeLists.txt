solver_tests(USES core config report)
