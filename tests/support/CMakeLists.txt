file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(test_support STATIC ${sources})
target_link_libraries(test_support PUBLIC core_model)
target_compile_definitions(test_support PRIVATE
    SOURCE_FOLDER="${PROJECT_SOURCE_DIR}" PROGRAM_FOLDER="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")

add_library(test_qt_main STATIC qt/main.cpp)
target_link_libraries(test_qt_main PUBLIC GTest::gmock widgets_application Qt6::Test resources)

add_subdirectory(screen)
