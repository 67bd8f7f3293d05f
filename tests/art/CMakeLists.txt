scrollwork_test(LINKS core_art core_formats core_video)
