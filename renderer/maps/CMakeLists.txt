tbn_module(maps tbn_import)
