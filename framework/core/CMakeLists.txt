solver_library(core PRIVATE Threads::Threads)
