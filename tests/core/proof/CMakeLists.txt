scrollwork_test(LINKS core_game core_play core_proof core_storage)
