tbn_module(os PRIVATE ${CMAKE_DL_LIBS})
