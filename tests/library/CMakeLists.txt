scrollwork_test(LINKS core_rip core_storage core_targets)
