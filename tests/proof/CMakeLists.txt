find_package(nlohmann_json 3.11 REQUIRED)
solver_tests(PRIVATE nlohmann_json::nlohmann_json EXCLUDE plugin)

add_library(hinted_plugin MODULE plugin/hinted.cpp)
target_link_libraries(hinted_plugin PRIVATE solver_sdk)
add_dependencies(test_proof hinted_plugin)
target_compile_definitions(test_proof PRIVATE HINTED_PLUGIN="$<TARGET_FILE:hinted_plugin>")
