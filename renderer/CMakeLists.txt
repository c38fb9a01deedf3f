# Each module may use only those above it.
add_subdirectory(os)
add_subdirectory(base)
add_subdirectory(image)
add_subdirectory(geometry)
add_subdirectory(import)
add_subdirectory(export)
add_subdirectory(maps)
add_subdirectory(bake)
