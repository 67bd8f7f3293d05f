cmake_minimum_required(VERSION 3.25)
project(Scrollwork VERSION 0.4.0 DESCRIPTION "A level editor for retro tile games" LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

option(SCROLLWORK_TESTS "Build the tests and benchmarks" OFF)
option(SCROLLWORK_FUZZ "Build the libFuzzer targets, which need Clang" OFF)
option(SCROLLWORK_PRECOMPILE "Precompile Qt's and the standard library's headers" OFF)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Concurrent Gui Widgets Svg)
include(packaging/cmake/parts.cmake)

scrollwork_add_parts(core widgets)
add_subdirectory(resources)
add_subdirectory(app)
include(packaging/cmake/install.cmake)
include(packaging/cmake/debian.cmake)

if(SCROLLWORK_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
