solver_library(engines USES core kernels PRIVATE Boost::headers)
