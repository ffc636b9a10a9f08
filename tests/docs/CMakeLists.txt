solver_tests()
