find_package(nlohmann_json 3.11 REQUIRED)
solver_library(report USES core PRIVATE nlohmann_json::nlohmann_json)
