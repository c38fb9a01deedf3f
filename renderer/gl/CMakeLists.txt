tbn_module(gl tbn_image dep::glad)
