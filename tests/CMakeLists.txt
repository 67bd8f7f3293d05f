find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(benchmark REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS Test)
# Its other definitions differ from folder to folder, which would rule out one precompiled header for all.
set_property(TARGET Qt6::Test PROPERTY INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)

set(test_headers <gtest/gtest.h> <gmock/gmock.h> <random>)
scrollwork_precompile(precompiled_test HEADERS ${test_headers} LINKS GTest::gmock)
scrollwork_precompile(precompiled_qt_test HEADERS ${test_headers} ${SCROLLWORK_QT_HEADERS} <QTest>
    LINKS GTest::gmock Qt6::Widgets Qt6::Test)

# scrollwork_test([QT] LINKS target...)
# Builds the folder into one program: tests/model is model_test. QT gives it an application without a display.
function(scrollwork_test)
    cmake_parse_arguments(TEST "QT" "" "LINKS" ${ARGN})
    cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME folder)
    set(target ${folder}_test)
    file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
    add_executable(${target} ${sources})
    target_link_libraries(${target} PRIVATE ${TEST_LINKS} test_support GTest::gmock rapidcheck)
    if(TEST_QT)
        target_link_libraries(${target} PRIVATE test_qt_main)
        scrollwork_reuse_headers(${target} precompiled_qt_test)
    else()
        target_link_libraries(${target} PRIVATE GTest::gmock_main)
        scrollwork_reuse_headers(${target} precompiled_test)
    endif()
    gtest_discover_tests(${target} DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 600 ENVIRONMENT RC_PARAMS=seed=1994)
endfunction()

include(GoogleTest)
scrollwork_add_parts(tests)
