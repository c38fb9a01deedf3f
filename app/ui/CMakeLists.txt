tbn_module(ui tbn_draw tbn_bake tbn_platform PRIVATE dep::imgui dep::json)
target_compile_definitions(tbn_ui PRIVATE TBNLAB_VERSION="${PROJECT_VERSION}")
# Panels are not hot, and build in half the time with less optimisation.
target_compile_options(tbn_ui PRIVATE $<$<CONFIG:Release>:-O1>)
