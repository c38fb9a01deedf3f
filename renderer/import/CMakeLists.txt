tbn_module(import tbn_image tbn_geometry dep::tinygltf PRIVATE dep::assimp dep::draco dep::json dep::tinyobjloader)
