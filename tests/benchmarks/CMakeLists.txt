file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(scrollwork_benchmarks ${sources})
target_link_libraries(scrollwork_benchmarks PRIVATE app_editor Qt6::Test core_play core_proof core_storage core_targets test_support benchmark::benchmark_main)

add_subdirectory(race)
add_subdirectory(stalls)
