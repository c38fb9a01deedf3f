tbn_module(geometry tbn_base)
