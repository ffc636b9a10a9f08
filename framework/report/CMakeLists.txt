find_package(nlohmann_json 3.11 REQUIRED)
find_package(PNG REQUIRED)
find_library(STB_LIBRARY NAMES libstb.a stb REQUIRED)
solver_library(report USES core
  PRIVATE nlohmann_json::nlohmann_json Boost::headers PNG::PNG ${STB_LIBRARY})

set(SOLVER_FONT /usr/share/fonts/truetype/dejavu/DejaVuSans.ttf
    CACHE FILEPATH "The TrueType font that the program opens to write text in a PNG")
target_compile_definitions(solver_report PRIVATE SOLVER_FONT="${SOLVER_FONT}")
