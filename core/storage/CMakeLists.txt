scrollwork_part(USES core/base core/formats core/model)
target_link_libraries(core_storage PRIVATE Qt6::Core resources)
