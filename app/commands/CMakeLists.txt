tbn_module(commands tbn_maps tbn_bake tbn_draw tbn_platform tbn_ui PRIVATE dep::cli11 dep::json)
target_compile_definitions(tbn_commands PRIVATE TBNLAB_VERSION="${PROJECT_VERSION}")
target_precompile_headers(tbn_commands PRIVATE <CLI/CLI.hpp>)
# Nothing here is hot, and optimising CLI11's templates fully would double the time this folder takes to build.
target_compile_options(tbn_commands PRIVATE $<$<CONFIG:Release>:-O1>)
