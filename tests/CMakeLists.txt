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

# scrollwork_test([QT] [SLOW pattern...] LINKS target...)
# Builds the folder into one program: tests/core/model is core_model_test. QT gives it an application without a display.
# Tests that match a SLOW pattern get the label slow, and the rest get quick.
function(scrollwork_test)
    cmake_parse_arguments(TEST "QT" "" "SLOW;LINKS" ${ARGN})
    file(RELATIVE_PATH folder ${PROJECT_SOURCE_DIR}/tests ${CMAKE_CURRENT_SOURCE_DIR})
    string(REPLACE "/" "_" target ${folder}_test)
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
    list(JOIN TEST_SLOW ":" slow)
    set(options DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 600 ENVIRONMENT RC_PARAMS=seed=1994 LABELS)
    gtest_discover_tests(${target} TEST_FILTER "*-${slow}" ${options} quick)
    if(slow)
        gtest_discover_tests(${target} TEST_FILTER "${slow}" ${options} slow)
    endif()
endfunction()

include(GoogleTest)
scrollwork_add_parts(tests tests/core tests/widgets tests/app)
