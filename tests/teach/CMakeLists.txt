find_package(PNG REQUIRED)
solver_tests(PRIVATE PNG::PNG)
