scrollwork_test(LINKS core_export)
