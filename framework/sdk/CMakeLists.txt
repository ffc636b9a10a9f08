solver_headers(sdk USES abi)
