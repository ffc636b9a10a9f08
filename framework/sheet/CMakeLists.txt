solver_library(sheet USES config engines loader report)
