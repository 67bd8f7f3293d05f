scrollwork_test(LINKS core_levels core_library core_paint core_play core_proof core_storage core_video Qt6::Core)
add_dependencies(app_cli_test scrollwork)
