tbn_module(geometry tbn_base)
# Nothing here traps on floating-point exceptions, and saying so lets loops with a choice in them be vectorised.
target_compile_options(tbn_geometry PRIVATE -fno-trapping-math)
