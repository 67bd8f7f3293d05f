scrollwork_test(LINKS core_edit core_storage core_targets Qt6::Gui)
