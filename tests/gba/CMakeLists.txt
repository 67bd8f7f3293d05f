find_library(MGBA_LIBRARY mgba REQUIRED)
scrollwork_test(LINKS core_storage core_targets ${MGBA_LIBRARY})
