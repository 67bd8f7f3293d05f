scrollwork_add_parts(app)

add_executable(scrollwork main.cpp)
target_link_libraries(scrollwork PRIVATE app_cli app_editor)
