tbn_module(maps tbn_import PRIVATE tbn_export)
