scrollwork_test(SLOW * LINKS core_paint core_storage core_video test_screen resources)
add_dependencies(app_main_test scrollwork)
