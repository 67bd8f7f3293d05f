# Only a release build is installed: a game could not link libraries that were built for a sanitizer.
if(NOT CMAKE_BUILD_TYPE STREQUAL Release OR NOT CMAKE_SYSTEM_NAME STREQUAL Linux)
    return()
endif()

foreach(test
        ProgramDoesItsJobOutsideTheCheckout
        GameOnTheLibraryPlaysAsTheProgramDoes
        DesktopFilesPassTheirValidators
        ManPageHasEveryCommandAndOption
        DebianPackageDoesItsJobWhenUnpacked)
    add_test(NAME Installed.${test}
        COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/installed.sh ${test} ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR})
    set_tests_properties(Installed.${test} PROPERTIES
        TIMEOUT 600 LABELS slow SKIP_RETURN_CODE 77
        ENVIRONMENT "CXX=${CMAKE_CXX_COMPILER};LDFLAGS=${CMAKE_EXE_LINKER_FLAGS};Qt6_DIR=${Qt6_DIR}")
endforeach()
