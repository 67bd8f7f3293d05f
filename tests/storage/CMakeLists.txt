scrollwork_test(LINKS core_storage)
