scrollwork_test(LINKS core_art core_video)
