find_package(PkgConfig REQUIRED)
pkg_check_modules(httplib REQUIRED IMPORTED_TARGET cpp-httplib)
find_package(nlohmann_json 3.11 REQUIRED)
solver_tests(PRIVATE PkgConfig::httplib nlohmann_json::nlohmann_json)
