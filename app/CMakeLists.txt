scrollwork_add_parts(${CMAKE_CURRENT_SOURCE_DIR})

add_executable(scrollwork main.cpp)
target_link_libraries(scrollwork PRIVATE app_cli app_editor)
