scrollwork_test(LINKS core_formats core_play core_video)
