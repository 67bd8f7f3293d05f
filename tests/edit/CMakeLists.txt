scrollwork_test(LINKS core_edit core_formats core_video)
