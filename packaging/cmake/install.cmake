# What `cmake --install` installs, as two components: the program, and the library that games link.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(desktop ${PROJECT_SOURCE_DIR}/packaging/desktop)
set(data ${CMAKE_INSTALL_DATADIR})
set(manual ${CMAKE_INSTALL_DATAROOTDIR}/doc/scrollwork)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME program)
install(TARGETS scrollwork)
install(DIRECTORY resources/samples DESTINATION ${data}/scrollwork)
install(DIRECTORY docs DESTINATION ${manual})
install(FILES README.md DESTINATION ${manual})

if(UNIX AND NOT APPLE)
    install(FILES ${desktop}/scrollwork.desktop DESTINATION ${data}/applications)
    install(FILES ${desktop}/scrollwork.metainfo.xml DESTINATION ${data}/metainfo)
    install(FILES ${desktop}/mime.xml DESTINATION ${data}/mime/packages RENAME scrollwork.xml)
    install(FILES resources/icons/scrollwork.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
endif()

# The man page's commands and options are what the program itself prints, so the program must run here.
if(UNIX AND NOT CMAKE_CROSSCOMPILING)
    add_custom_command(
        OUTPUT scrollwork.1
        COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:scrollwork> -DTEMPLATE=${desktop}/scrollwork.1.in
            -P ${CMAKE_CURRENT_LIST_DIR}/man_page.cmake
        DEPENDS scrollwork ${desktop}/scrollwork.1.in ${CMAKE_CURRENT_LIST_DIR}/man_page.cmake
        COMMENT "Writing the man page"
        VERBATIM)
    add_custom_target(man_page ALL DEPENDS scrollwork.1)
    install(FILES ${PROJECT_BINARY_DIR}/scrollwork.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endif()

# Each part of core is a library: core/play is Scrollwork::play.
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME library)
set(archives ${CMAKE_INSTALL_LIBDIR}/scrollwork)
set(headers ${CMAKE_INSTALL_INCLUDEDIR}/scrollwork)
set(config ${CMAKE_INSTALL_LIBDIR}/cmake/Scrollwork)

get_target_property(resource_objects resources SCROLLWORK_OBJECTS)
set(libraries gba_player resources ${resource_objects})
scrollwork_parts_in(parts core)
foreach(part IN LISTS parts)
    cmake_path(GET part FILENAME name)
    set_target_properties(core_${name} PROPERTIES EXPORT_NAME ${name})
    target_compile_features(core_${name} INTERFACE cxx_std_20)
    list(APPEND libraries core_${name})
endforeach()

install(TARGETS ${libraries} EXPORT ScrollworkTargets
    ARCHIVE DESTINATION ${archives} OBJECTS DESTINATION ${archives} INCLUDES DESTINATION ${headers})
install(DIRECTORY core DESTINATION ${headers} FILES_MATCHING PATTERN *.h)
install(EXPORT ScrollworkTargets NAMESPACE Scrollwork:: DESTINATION ${config})
write_basic_package_version_file(ScrollworkConfigVersion.cmake COMPATIBILITY SameMinorVersion)
configure_file(${CMAKE_CURRENT_LIST_DIR}/ScrollworkConfig.cmake.in ScrollworkConfig.cmake @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/ScrollworkConfig.cmake ${PROJECT_BINARY_DIR}/ScrollworkConfigVersion.cmake
    DESTINATION ${config})
