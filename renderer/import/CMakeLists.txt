tbn_module(import tbn_image tbn_geometry dep::tinygltf PRIVATE dep::assimp dep::draco dep::json dep::tinyobjloader)

# These handle a file's description and not its vertices. Optimising them fully costs build time and gains nothing.
set_source_files_properties(
    assimp_files.cpp assimp_material.cpp cut_short.cpp file_search.cpp gltf_document.cpp gltf_extensions.cpp
    gltf_material.cpp gltf_model.cpp import.cpp mtl.cpp texture_set.cpp worker.cpp
    PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O1>)
