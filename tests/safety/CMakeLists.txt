scrollwork_test(LINKS core_edit core_storage ${CMAKE_DL_LIBS})
add_dependencies(safety_test scrollwork)
