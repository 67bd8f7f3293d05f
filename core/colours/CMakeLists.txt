find_package(PkgConfig REQUIRED)
pkg_check_modules(imagequant REQUIRED IMPORTED_TARGET GLOBAL imagequant)
scrollwork_part(USES core/model LINKS PkgConfig::imagequant)
