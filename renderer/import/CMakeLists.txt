tbn_module(import tbn_image tbn_geometry)
