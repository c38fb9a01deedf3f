add_subdirectory(platform)
add_subdirectory(ui)
add_subdirectory(commands)

add_executable(tbnlab main.cpp)
target_link_libraries(tbnlab PRIVATE tbn_commands tbn_import)
set_target_properties(tbnlab PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

add_subdirectory(package)
