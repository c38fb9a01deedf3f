tbn_module(base tbn_os dep::fmt dep::glm dep::tbb)

# The shaders and assets are assembled into the program, so that it runs from anywhere as one file.
file(GLOB_RECURSE builtins CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
     ${PROJECT_SOURCE_DIR}/shaders/* ${PROJECT_SOURCE_DIR}/assets/*)
list(FILTER builtins EXCLUDE REGEX "^assets/desktop/")
set(index 0)
foreach(file IN LISTS builtins)
    string(APPEND blobs "EMBED(${index}, \"${PROJECT_SOURCE_DIR}/${file}\")\n")
    string(APPEND entries "        ENTRY(${index}, \"${file}\"),\n")
    list(APPEND builtin_paths ${PROJECT_SOURCE_DIR}/${file})
    math(EXPR index "${index} + 1")
endforeach()
configure_file(builtin_files.cpp.in builtin_files.cpp @ONLY)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/builtin_files.cpp PROPERTIES OBJECT_DEPENDS "${builtin_paths}")
target_sources(tbn_base PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/builtin_files.cpp)
