# libFuzzer targets, one for each parser. docs/input.md says how to build and run them.
option(SOLVER_FUZZ "Build the fuzzers (needs Clang, and fuzzer-no-link in SOLVER_SANITIZE)" OFF)
if(NOT SOLVER_FUZZ)
  return()
endif()
if(NOT SOLVER_SANITIZE MATCHES "fuzzer-no-link")
  message(FATAL_ERROR "SOLVER_FUZZ needs -DSOLVER_SANITIZE=address,undefined,fuzzer-no-link")
endif()

# solver_fuzzer(NAME folders...) makes fuzz_NAME from NAME.cpp.
function(solver_fuzzer name)
  list(TRANSFORM ARGN PREPEND solver_ OUTPUT_VARIABLE libraries)
  add_executable(fuzz_${name} ${name}.cpp)
  target_link_libraries(fuzz_${name} PRIVATE ${libraries})
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  set_target_properties(fuzz_${name} PROPERTIES
                        RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/bin")
endfunction()

solver_fuzzer(expression expr)
solver_fuzzer(game_file config)
solver_fuzzer(position config)
solver_fuzzer(answer_csv teach)
