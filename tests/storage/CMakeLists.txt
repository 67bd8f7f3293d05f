scrollwork_test(LINKS core_storage core_targets ZLIB::ZLIB)
