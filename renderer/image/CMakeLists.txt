tbn_module(image tbn_base PRIVATE dep::stb dep::lodepng dep::isal dep::turbojpeg dep::tiff dep::webp dep::openexr)
