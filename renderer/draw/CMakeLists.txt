tbn_module(draw tbn_content tbn_gl PRIVATE dep::stb)
set_source_files_properties(fonts.cpp PROPERTIES COMPILE_DEFINITIONS TBNLAB_FONT_WIDE="${TBNLAB_FONT_WIDE}")
