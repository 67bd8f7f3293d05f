scrollwork_test(LINKS core_play core_storage Qt6::Core)
add_dependencies(play_test scrollwork)
