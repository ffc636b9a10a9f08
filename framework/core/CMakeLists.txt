solver_library(core USES abi PRIVATE Threads::Threads)
