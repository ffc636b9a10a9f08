find_package(PkgConfig REQUIRED)
pkg_check_modules(cgraph REQUIRED IMPORTED_TARGET libcgraph)
solver_bundled_plugin(PRIVATE PkgConfig::cgraph)
