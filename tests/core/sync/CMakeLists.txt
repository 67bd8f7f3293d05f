scrollwork_test(LINKS core_sync)
