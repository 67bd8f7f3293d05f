scrollwork_part(USES core/formats core/library core/model core/rip core/text)
target_link_libraries(core_storage PRIVATE Qt6::Gui resources)
