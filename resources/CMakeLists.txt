# Icons and samples are compiled in, as :/icons and :/samples, so that the program runs from anywhere.
file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} icons/* samples/*)
file(CONFIGURE OUTPUT empty.cpp CONTENT "")
add_library(resources STATIC ${CMAKE_CURRENT_BINARY_DIR}/empty.cpp)
target_link_libraries(resources PRIVATE Qt6::Core)
qt_add_resources(resources scrollwork PREFIX / FILES ${files} OUTPUT_TARGETS objects)
set_target_properties(resources PROPERTIES SCROLLWORK_OBJECTS "${objects}")
