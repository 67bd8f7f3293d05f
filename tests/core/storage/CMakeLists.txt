scrollwork_test(SLOW AllOrNothing.* UnfinishedSave.Th* UnfinishedSave.Of* LINKS core_export core_history core_levels core_library core_storage core_targets core_video ZLIB::ZLIB ${CMAKE_DL_LIBS} Qt6::Core)
add_dependencies(core_storage_test scrollwork)
