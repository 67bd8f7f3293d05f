find_package(X11 REQUIRED)
add_library(test_screen STATIC screen.cpp)
target_include_directories(test_screen PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(test_screen PUBLIC Qt6::Core PRIVATE X11::X11 X11::Xtst)
