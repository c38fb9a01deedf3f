tbn_tests(maps tbn_maps tbn_export dep::json dep::turbojpeg)
# It draws every texel of every test map.
set_source_files_properties(surfaces.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O2> SKIP_PRECOMPILE_HEADERS ON)
