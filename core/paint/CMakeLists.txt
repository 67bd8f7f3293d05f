scrollwork_part(USES core/base core/model)
# Fills of whole levels spend their time in small inline functions and loops over cells.
target_compile_options(core_paint PRIVATE $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang>>:-O3>)
