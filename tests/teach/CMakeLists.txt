find_package(PNG REQUIRED)
solver_tests(USES loader teach PRIVATE PNG::PNG)
