solver_headers(abi)
