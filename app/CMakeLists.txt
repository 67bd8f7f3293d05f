scrollwork_add_parts(${CMAKE_CURRENT_SOURCE_DIR})
