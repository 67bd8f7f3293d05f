scrollwork_test(SLOW CorpusMap.* LINKS core_export core_levels core_play core_storage core_targets core_video Qt6::Gui)
