find_package(PkgConfig REQUIRED)
tbn_pkg_config_dependency(deflate libdeflate)
tbn_tests(image tbn_image dep::stb dep::deflate dep::tiff dep::webp dep::openexr)
