tbn_module(export tbn_import PRIVATE dep::json)
