scrollwork_test(LINKS core_video)
