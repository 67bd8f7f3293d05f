scrollwork_test(LINKS core_play core_formats)

add_test(NAME Game.IsFreestanding
    COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/freestanding.sh ${CMAKE_CXX_COMPILER} ${CMAKE_NM} ${PROJECT_SOURCE_DIR})
set_tests_properties(Game.IsFreestanding PROPERTIES LABELS slow)
