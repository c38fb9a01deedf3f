tbn_module(bake tbn_maps tbn_import PRIVATE dep::embree_headers)
