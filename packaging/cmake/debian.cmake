# The Debian packages that cpack makes, one for each of install.cmake's components.
set(CPACK_GENERATOR DEB)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Scrollwork project")
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/debian_documents.cmake)
set(CPACK_SCROLLWORK_CHANGELOG ${PROJECT_SOURCE_DIR}/CHANGELOG.md)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
# The first line of each description is its summary.
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "")

set(CPACK_DEBIAN_PROGRAM_PACKAGE_NAME scrollwork)
set(CPACK_DEBIAN_PROGRAM_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PROGRAM_DESCRIPTION
"level editor for retro tile games
The level is always playable: paint, press a key, and run and jump through it
in the real scrolling engine. Scrollwork exports files that a DOS game loads,
Game Boy Advance ROMs, and maps for any engine that reads Tiled's.")
set(CPACK_DEBIAN_PROGRAM_PACKAGE_SHLIBDEPS ON)
# dpkg-shlibdeps cannot see what Qt loads or starts at run time. The ROM's player is inside the program, so exports
# need no ARM compiler.
set(CPACK_DEBIAN_PROGRAM_PACKAGE_DEPENDS qt6-qpa-plugins)
set(CPACK_DEBIAN_PROGRAM_PACKAGE_RECOMMENDS "qt6-image-formats-plugins, qt6-wayland, xdg-utils")
set(CPACK_DEBIAN_PROGRAM_PACKAGE_SUGGESTS "git, mgba-qt")

set(CPACK_DEBIAN_LIBRARY_PACKAGE_NAME libscrollwork-dev)
set(CPACK_DEBIAN_LIBRARY_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_LIBRARY_DESCRIPTION
"engine of the Scrollwork level editor - development files
Scrollwork's game engine and file readers, as static C++ libraries with their
headers. With find_package(Scrollwork), a game opens the editor's projects and
runs what the editor's preview runs.")
string(JOIN ", " CPACK_DEBIAN_LIBRARY_PACKAGE_DEPENDS
    libgl-dev libimagequant-dev libpng-dev libpugixml-dev libzstd-dev nlohmann-json3-dev pkgconf qt6-base-dev zlib1g-dev)
set(CPACK_DEBIAN_LIBRARY_PACKAGE_SUGGESTS "cmake, scrollwork")

include(CPack)
