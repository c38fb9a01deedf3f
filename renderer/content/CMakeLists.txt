tbn_module(content tbn_scene tbn_maps PRIVATE dep::meshoptimizer)
