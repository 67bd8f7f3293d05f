find_package(nlohmann_json 3.11 REQUIRED GLOBAL)
find_package(PNG REQUIRED GLOBAL)
find_package(PkgConfig REQUIRED)
find_package(pugixml REQUIRED GLOBAL)
find_package(ZLIB REQUIRED GLOBAL)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET GLOBAL libzstd)
scrollwork_part(USES core/base core/colours core/levels core/library core/merge core/model core/paint core/objects core/text LINKS
    nlohmann_json::nlohmann_json PNG::PNG pugixml::pugixml)
target_link_libraries(core_formats PRIVATE PkgConfig::zstd Qt6::Gui ZLIB::ZLIB)
