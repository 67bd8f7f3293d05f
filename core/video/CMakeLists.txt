scrollwork_part(USES core/base core/gba core/model core/sprites)
target_compile_options(core_video PRIVATE $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang>>:-O3>)
