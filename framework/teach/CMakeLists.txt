solver_library(teach USES core sdk config engines report PRIVATE Boost::headers)
