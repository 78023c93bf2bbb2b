find_package(benchmark REQUIRED)
find_path(ENTT_HEADERS entt/entity/registry.hpp)

add_compile_definitions(FLAKFALL_ROOT="${PROJECT_SOURCE_DIR}")
include_directories(..)

add_executable(logic_bench ecs_bench.cpp sim_bench.cpp)
target_link_libraries(logic_bench PRIVATE flakfall_play benchmark::benchmark_main)
if(ENTT_HEADERS)
    target_include_directories(logic_bench SYSTEM PRIVATE ${ENTT_HEADERS})
    target_compile_definitions(logic_bench PRIVATE FLAKFALL_HAS_ENTT)
endif()

add_executable(frame_bench frame_bench.cpp)
target_link_libraries(frame_bench PRIVATE flakfall_play flakfall_platform SDL2::SDL2 SDL2_ttf::SDL2_ttf)

add_executable(growth_bench growth_bench.cpp)
target_link_libraries(growth_bench PRIVATE flakfall_app)

add_executable(empty_window empty_window.cpp)
target_link_libraries(empty_window PRIVATE SDL2::SDL2)

add_library(frame_counter SHARED frame_counter.cpp)
target_link_libraries(frame_counter PRIVATE ${CMAKE_DL_LIBS})

add_custom_target(benchmarks DEPENDS flakfall logic_bench frame_bench growth_bench empty_window frame_counter)
