# Slow, plain solvers that share no code with the product. Expected values come from here.
solver_library(naive)
