find_library(MGBA_LIBRARY mgba REQUIRED)
scrollwork_test(SLOW *Rom.* LINKS core_export core_gba core_play core_storage core_targets core_video ${MGBA_LIBRARY})
