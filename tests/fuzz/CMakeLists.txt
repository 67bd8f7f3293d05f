file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)

# Every build compiles and lints these; only the sanitize preset has libFuzzer to link them with.
add_library(fuzz_parsers OBJECT ${sources})
target_link_libraries(fuzz_parsers PUBLIC core_formats core_storage test_support Qt6::Gui)

if(SCROLLWORK_FUZZ)
    target_compile_options(core_formats PRIVATE -O1 -fsanitize=fuzzer-no-link)
    target_compile_options(core_storage PRIVATE -fsanitize=fuzzer-no-link)
    target_compile_options(core_model PRIVATE -O1)
    add_executable(scrollwork_fuzz)
    target_link_libraries(scrollwork_fuzz PRIVATE fuzz_parsers)
    target_link_options(scrollwork_fuzz PRIVATE -fsanitize=fuzzer)
endif()
