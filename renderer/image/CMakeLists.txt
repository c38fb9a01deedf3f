tbn_module(image tbn_base)
