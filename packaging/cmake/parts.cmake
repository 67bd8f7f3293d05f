# A part is one folder of source and one static library: core/model is the target core_model.

find_program(CCACHE ccache)
if(CCACHE)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()

if(WIN32)
    add_compile_definitions(NOMINMAX)
endif()
if(MSVC)
    # The sources are UTF-8, and a unity file has more sections than a plain object file holds.
    add_compile_options(/utf-8 /permissive- /bigobj)
else()
    # Qt asks for -fPIC; giving it to every part lets them share precompiled headers.
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers -fPIC)
endif()

# Sets `result` to the parts in a top-level folder, such as core/model and core/paint for core.
function(scrollwork_parts_in result group)
    file(GLOB lists CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/${group}/*/CMakeLists.txt)
    list(TRANSFORM lists REPLACE "/CMakeLists.txt$" "")
    set(${result} ${lists} PARENT_SCOPE)
endfunction()

function(scrollwork_add_parts)
    foreach(group IN LISTS ARGN)
        scrollwork_parts_in(parts ${group})
        foreach(part IN LISTS parts)
            add_subdirectory(${PROJECT_SOURCE_DIR}/${part} ${PROJECT_BINARY_DIR}/${part})
        endforeach()
    endforeach()
endfunction()

# scrollwork_part([QT] [USES part...] [LINKS library...])
# QT marks a part with widgets. Including a header of a part that USES does not name fails the build.
function(scrollwork_part)
    cmake_parse_arguments(PART "QT" "" "USES;LINKS" ${ARGN})
    file(RELATIVE_PATH folder ${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR})
    string(REPLACE "/" "_" target ${folder})
    string(REPLACE "/" "_" used "${PART_USES}")
    string(JOIN "|" allowed ${folder} ${PART_USES})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)

    set(check ${PROJECT_SOURCE_DIR}/packaging/cmake/check_includes.cmake)
    add_custom_command(
        OUTPUT includes.checked
        COMMAND ${CMAKE_COMMAND} -DFOLDER=${CMAKE_CURRENT_SOURCE_DIR} -DALLOWED=${allowed} -P ${check}
        DEPENDS ${sources} ${check}
        COMMENT "Checking the includes of ${folder}"
        VERBATIM)

    add_library(${target} STATIC ${sources} includes.checked)
    target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
    target_link_libraries(${target} PUBLIC ${used} ${PART_LINKS})
    if(PART_QT)
        target_link_libraries(${target} PUBLIC Qt6::Widgets)
        set_target_properties(${target} PROPERTIES AUTOMOC ON)
        scrollwork_reuse_headers(${target} precompiled_qt)
    else()
        scrollwork_reuse_headers(${target} precompiled_standard)
    endif()
endfunction()

function(scrollwork_reuse_headers target precompiled)
    if(SCROLLWORK_PRECOMPILE)
        target_precompile_headers(${target} REUSE_FROM ${precompiled})
    endif()
endfunction()

set(SCROLLWORK_STANDARD_HEADERS <algorithm> <array> <filesystem> <functional> <map> <memory> <optional> <set> <span>
    <string> <unordered_map> <variant> <vector>)
set(SCROLLWORK_QT_HEADERS <QAction> <QApplication> <QBoxLayout> <QComboBox> <QDialog> <QKeyEvent> <QLabel> <QListWidget>
    <QMenu> <QPainter> <QTimer>)

# scrollwork_precompile(name HEADERS header... [LINKS library...])
function(scrollwork_precompile name)
    cmake_parse_arguments(SET "" "" "HEADERS;LINKS" ${ARGN})
    if(SCROLLWORK_PRECOMPILE)
        file(CONFIGURE OUTPUT ${name}.cpp CONTENT "")
        add_library(${name} OBJECT EXCLUDE_FROM_ALL ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
        target_link_libraries(${name} PRIVATE ${SET_LINKS})
        target_precompile_headers(${name} PRIVATE ${SCROLLWORK_STANDARD_HEADERS} ${SET_HEADERS})
    endif()
endfunction()

scrollwork_precompile(precompiled_standard)
scrollwork_precompile(precompiled_qt HEADERS ${SCROLLWORK_QT_HEADERS} LINKS Qt6::Widgets)
