solver_library(kernels USES core)
