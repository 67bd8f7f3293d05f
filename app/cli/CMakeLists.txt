scrollwork_part(USES app/player core/export core/flatten core/formats core/levels core/merge core/play core/proof core/storage
    core/targets core/video LINKS Qt6::Concurrent Qt6::Core)
set_source_files_properties(command_line.cpp PROPERTIES
    COMPILE_DEFINITIONS SCROLLWORK_VERSION="${PROJECT_VERSION}" SKIP_PRECOMPILE_HEADERS ON)
