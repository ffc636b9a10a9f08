find_package(nlohmann_json 3.11 REQUIRED)
find_package(valijson REQUIRED)
solver_tests(USES config PRIVATE nlohmann_json::nlohmann_json valijson)
