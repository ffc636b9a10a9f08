solver_library(htp USES engines)
