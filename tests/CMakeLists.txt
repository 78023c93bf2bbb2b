find_package(doctest REQUIRED)
find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)

add_library(test_support STATIC support/main.cpp support/files.cpp)
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(test_support PUBLIC doctest::doctest flakfall_options)
target_compile_definitions(test_support PUBLIC
    FLAKFALL_ROOT="${PROJECT_SOURCE_DIR}" DOCTEST_CONFIG_SUPER_FAST_ASSERTS)

function(flakfall_tests name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FILES;USES;ARGUMENTS")
    file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${arg_FILES})
    add_executable(${name}_tests ${sources})
    target_link_libraries(${name}_tests PRIVATE test_support ${arg_USES})
    flakfall_join_sources(${name}_tests)
    # Optimising the tests' own code would cost more time than it saves.
    target_compile_options(${name}_tests PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O0>)
    if(LINUX)
        # The linker keeps the first copy of a template that it meets. These go before the tests, so
        # that the game runs on its own optimised copies: three times as fast under the sanitizers.
        target_link_options(${name}_tests PRIVATE "LINKER:--whole-archive"
            $<TARGET_FILE:flakfall_sim> $<TARGET_FILE:flakfall_ecs> $<TARGET_FILE:flakfall_content>
            $<TARGET_FILE:flakfall_replay> "LINKER:--no-whole-archive")
    endif()
    add_test(NAME ${name} COMMAND ${name}_tests ${arg_ARGUMENTS})
endfunction()

# These link no SDL.
flakfall_tests(logic
    FILES *.cpp core/*.cpp ecs/*.cpp sim/*.cpp content/*.cpp bot/*.cpp draw/*.cpp view/*.cpp
        replay/*.cpp robust/*.cpp app/play/*.cpp support/heap.cpp
    USES flakfall_play
    ARGUMENTS --source-file-exclude=*/robust/*)
add_test(NAME robust COMMAND logic_tests --source-file=*/robust/*)

# This one links only what a replay needs, so that other compilers can soon be asked too.
flakfall_tests(recorded FILES recorded/*.cpp USES flakfall_replay)

flakfall_tests(desktop FILES platform/*.cpp app/*.cpp USES flakfall_app SDL2::SDL2)

# These run the real program: without a display, and in a window on a display of their own.
foreach(suite IN ITEMS commands window)
    add_test(NAME ${suite}
        COMMAND Python3::Interpreter -B -m unittest discover -v -s ${suite} -t . -p "*_test.py"
        WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
    set_tests_properties(${suite} PROPERTIES TIMEOUT 600 ENVIRONMENT
        "FLAKFALL=$<TARGET_FILE:flakfall>;CPACK=${CMAKE_CPACK_COMMAND};FLAKFALL_BUILD=${PROJECT_BINARY_DIR};CMAKE=${CMAKE_COMMAND}")
endforeach()
# The graphics drivers keep memory to the end, which would count as our leaks.
set_property(TEST window APPEND PROPERTY ENVIRONMENT ASAN_OPTIONS=detect_leaks=0)
