solver_library(teach USES core sdk config engines analysis report PRIVATE Boost::headers)
