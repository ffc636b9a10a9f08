add_executable(benchmarks EXCLUDE_FROM_ALL)
solver_folder_sources(benchmarks "${CMAKE_CURRENT_SOURCE_DIR}" EXCLUDE baselines plugins)
target_include_directories(benchmarks PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}")
find_package(nlohmann_json 3.11 REQUIRED)
target_link_libraries(benchmarks PRIVATE solver_support fmt::fmt nlohmann_json::nlohmann_json)
target_compile_options(benchmarks PRIVATE -O0)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/bin")
set_target_properties(benchmarks PROPERTIES
                      RUNTIME_OUTPUT_DIRECTORY "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")

# Each baseline is a whole program, given the compiler's best for this processor.
file(GLOB baselines CONFIGURE_DEPENDS baselines/*.cpp)
foreach(source IN LISTS baselines)
  cmake_path(GET source STEM name)
  add_executable(baseline_${name} EXCLUDE_FROM_ALL "${source}")
  target_compile_options(baseline_${name} PRIVATE -O3 -march=native)
  add_dependencies(benchmarks baseline_${name})
endforeach()

# Each plugin is a game in C++, to compare with the same game stated in YAML.
file(GLOB plugins CONFIGURE_DEPENDS plugins/*.cpp)
foreach(source IN LISTS plugins)
  cmake_path(GET source STEM name)
  add_library(baseline_plugin_${name} MODULE EXCLUDE_FROM_ALL "${source}")
  target_link_libraries(baseline_plugin_${name} PRIVATE solver_sdk)
  set_target_properties(baseline_plugin_${name} PROPERTIES PREFIX "" OUTPUT_NAME ${name}
                        LIBRARY_OUTPUT_DIRECTORY "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
  add_dependencies(benchmarks baseline_plugin_${name})
endforeach()
