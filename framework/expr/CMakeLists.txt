solver_library(expr USES core)
