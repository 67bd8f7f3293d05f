file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(scrollwork_stalls ${sources})
target_link_libraries(scrollwork_stalls PRIVATE app_editor Qt6::Test core_storage test_support)
add_dependencies(scrollwork_stalls scrollwork)
