scrollwork_add_parts(app)

add_executable(scrollwork main.cpp)
target_link_libraries(scrollwork PRIVATE app_cli app_editor)
# An installed copy still finds a Qt that is not the system's.
set_target_properties(scrollwork PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
if(MSVC)
    target_sources(scrollwork PRIVATE ${PROJECT_SOURCE_DIR}/packaging/desktop/utf8.manifest)
endif()
