find_package(doctest REQUIRED)

add_library(test_support STATIC support/main.cpp support/files.cpp)
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(test_support PUBLIC doctest::doctest flakfall_options)
target_compile_definitions(test_support PUBLIC
    FLAKFALL_ROOT="${PROJECT_SOURCE_DIR}" DOCTEST_CONFIG_SUPER_FAST_ASSERTS)

# Optimising a test's own code costs more time than it saves, unless it plays LONG_GAMES: the game
# may be linked to the test's copy of a template that both use.
function(flakfall_tests name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "LONG_GAMES" "" "FILES;USES")
    file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${arg_FILES})
    add_executable(${name}_tests ${sources})
    target_link_libraries(${name}_tests PRIVATE test_support ${arg_USES})
    target_link_options(${name}_tests PRIVATE ${node_options})
    flakfall_join_sources(${name}_tests)
    if(NOT arg_LONG_GAMES)
        target_compile_options(${name}_tests PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O0>)
    endif()
    add_test(NAME ${name} COMMAND ${name}_tests ${FLAKFALL_TEST_OPTIONS})
endfunction()

# These bring their own numbers, and need no loader.
flakfall_tests(systems FILES core/*.cpp ecs/*.cpp sim/*.cpp sim/*/*.cpp USES flakfall_sim)
if(FLAKFALL_SYSTEMS_ONLY)
    flakfall_precompile_headers(systems_tests <doctest/doctest.h>)
    return()
endif()

# These link no SDL.
flakfall_tests(logic
    FILES *.cpp text/*.cpp games/*.cpp content/*.cpp draw/*.cpp view/*.cpp replay/*.cpp career/*.cpp missions/*.cpp
    USES flakfall_missions flakfall_career)
flakfall_tests(robust LONG_GAMES
    FILES robust/*.cpp bot/*.cpp play/*.cpp support/heap.cpp
    USES flakfall_play)

# This one links only what a replay needs, so that other compilers can soon be asked too.
flakfall_tests(recorded LONG_GAMES FILES recorded/*.cpp USES flakfall_replay)

if(CMAKE_CROSSCOMPILING)
    # scripts/test-ports runs these, and those of tests/ports.
    flakfall_tests(desktop FILES platform/*.cpp app/*.cpp USES flakfall_app ${sdl_libraries})
    if(MINGW)
        # The screens' tests, as one unit, have more sections than an ordinary object file holds.
        target_compile_options(desktop_tests PRIVATE -Wa,-mbig-obj)
    endif()
    return()
endif()
flakfall_tests(desktop FILES platform/*.cpp app/*.cpp posix/*.cpp USES flakfall_app SDL2::SDL2)

# These run the real program: without a display, and in a window on a display of their own.
find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)
foreach(suite IN ITEMS commands window)
    add_test(NAME ${suite}
        COMMAND Python3::Interpreter -B -m unittest discover -v -s ${suite} -t . -p "*_test.py"
        WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
    set_tests_properties(${suite} PROPERTIES TIMEOUT 1800 ENVIRONMENT
        "FLAKFALL=$<TARGET_FILE:flakfall>;CPACK=${CMAKE_CPACK_COMMAND};FLAKFALL_BUILD=${PROJECT_BINARY_DIR};CMAKE=${CMAKE_COMMAND}")
endforeach()
# The graphics drivers keep memory to the end, which would count as our leaks.
set_property(TEST window APPEND PROPERTY ENVIRONMENT ASAN_OPTIONS=detect_leaks=0)
