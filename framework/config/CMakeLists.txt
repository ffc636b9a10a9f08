find_package(yaml-cpp 0.7 REQUIRED)
# Release 0.8 renamed the target.
solver_library(config USES core expr
               PRIVATE $<IF:$<TARGET_EXISTS:yaml-cpp::yaml-cpp>,yaml-cpp::yaml-cpp,yaml-cpp>)
