scrollwork_test(LINKS core_formats)
