tbn_tests(image tbn_image dep::stb dep::deflate dep::tiff dep::webp dep::openexr)
