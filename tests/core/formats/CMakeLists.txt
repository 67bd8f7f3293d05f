scrollwork_test(LINKS core_formats core_play core_storage core_targets Qt6::Gui)
