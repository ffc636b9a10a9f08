solver_library(analysis USES engines expr kernels PRIVATE Boost::headers)
