scrollwork_test(LINKS Qt6::Core)
add_dependencies(cli_test scrollwork)
