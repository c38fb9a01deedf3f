tbn_module(base tbn_os dep::fmt dep::glm dep::tbb)

# The shaders, assets and fonts are assembled into the program, so that it runs from anywhere as one file.
file(GLOB_RECURSE builtins CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
     ${PROJECT_SOURCE_DIR}/shaders/* ${PROJECT_SOURCE_DIR}/assets/*)
list(FILTER builtins EXCLUDE REGEX "^assets/desktop/")
list(TRANSFORM builtins PREPEND ${PROJECT_SOURCE_DIR}/ OUTPUT_VARIABLE builtin_paths)
list(APPEND builtins fonts/text fonts/heading fonts/code)
list(APPEND builtin_paths ${TBNLAB_FONT_TEXT} ${TBNLAB_FONT_HEADING} ${TBNLAB_FONT_CODE})
set(index 0)
foreach(name path IN ZIP_LISTS builtins builtin_paths)
    string(APPEND blobs "EMBED(${index}, \"${path}\")\n")
    string(APPEND entries "        ENTRY(${index}, \"${name}\"),\n")
    math(EXPR index "${index} + 1")
endforeach()
configure_file(builtin_files.cpp.in builtin_files.cpp @ONLY)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/builtin_files.cpp PROPERTIES OBJECT_DEPENDS "${builtin_paths}")
target_sources(tbn_base PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/builtin_files.cpp)
