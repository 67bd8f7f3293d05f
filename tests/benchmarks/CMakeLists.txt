file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(scrollwork_benchmarks ${sources})
target_link_libraries(scrollwork_benchmarks PRIVATE app_editor Qt6::Test test_support benchmark::benchmark_main)

add_subdirectory(race)
add_subdirectory(stalls)
