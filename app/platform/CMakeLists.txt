tbn_module(platform tbn_gl dep::glfw PRIVATE dep::egl)
