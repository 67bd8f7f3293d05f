scrollwork_part(USES core/base core/edit core/formats core/model core/rip)
target_link_libraries(core_storage PRIVATE Qt6::Gui resources)
