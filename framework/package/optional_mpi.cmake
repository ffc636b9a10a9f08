# Read by cpack. The MPI module is opened only under mpirun, whose package brings the library, so
# the .deb need not depend on it. CPack has no setting for that, but dpkg-shlibdeps has.
find_program(shlibdeps dpkg-shlibdeps)
if(shlibdeps)
  set(SHLIBDEPS_EXECUTABLE "${shlibdeps}" "-L${CMAKE_CURRENT_LIST_DIR}/optional_mpi.shlibs")
endif()
