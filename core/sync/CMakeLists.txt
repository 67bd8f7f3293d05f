scrollwork_part(USES core/merge core/storage core/text)
target_link_libraries(core_sync PRIVATE Qt6::Core)
