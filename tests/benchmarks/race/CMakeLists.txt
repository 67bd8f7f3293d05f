add_executable(empty_window empty_window.cpp)
target_link_libraries(empty_window PRIVATE Qt6::Widgets)

add_executable(scrollwork_race race.cpp course.cpp)
target_link_libraries(scrollwork_race PRIVATE test_screen test_support Qt6::Gui)
add_dependencies(scrollwork_race scrollwork empty_window)
