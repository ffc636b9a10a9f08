find_package(nlohmann_json 3.11 REQUIRED)
solver_library(support PRIVATE nlohmann_json::nlohmann_json)
target_link_libraries(solver_support PUBLIC solver_naive)
target_compile_definitions(solver_support PRIVATE
  SOLVER_SOURCE_DIR="${PROJECT_SOURCE_DIR}" SOLVER_BINARY_DIR="${PROJECT_BINARY_DIR}")
target_compile_options(solver_support PRIVATE -O0)
