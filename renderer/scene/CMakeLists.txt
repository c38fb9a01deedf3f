tbn_module(scene tbn_import PRIVATE dep::json)
