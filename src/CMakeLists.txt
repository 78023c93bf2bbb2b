add_library(flakfall_options INTERFACE)
target_include_directories(flakfall_options INTERFACE ${CMAKE_CURRENT_SOURCE_DIR})
if(MSVC)
    target_compile_options(flakfall_options INTERFACE /utf-8 /fp:strict)
    add_compile_options(/W4)
else()
    # A fused multiply-add rounds differently, and would give another game on another machine.
    target_compile_options(flakfall_options INTERFACE -ffp-contract=off)
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wnon-virtual-dtor)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND FLAKFALL_UNITY)
    # It takes each source of a joined unit for a header.
    add_compile_options(-Wno-subobject-linkage)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # g++ 12 warns falsely about "text" + std::string at -O3.
    add_compile_options(-Wno-restrict -Wno-stringop-overflow)
endif()
set(CMAKE_COMPILE_WARNING_AS_ERROR ${FLAKFALL_WERROR})

# A static library of the sources under a folder that match ONLY, less those that match EXCEPT.
function(flakfall_library name folder)
    cmake_parse_arguments(PARSE_ARGV 2 arg "" "ONLY;EXCEPT" "USES;PRIVATELY")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${folder}/*.cpp)
    if(arg_ONLY)
        list(FILTER sources INCLUDE REGEX ${arg_ONLY})
    endif()
    if(arg_EXCEPT)
        list(FILTER sources EXCLUDE REGEX ${arg_EXCEPT})
    endif()
    add_library(${name} STATIC ${sources})
    flakfall_join_sources(${name})
    if(NOT FLAKFALL_UNITY)
        flakfall_precompile_headers(${name} <chrono> <deque> <filesystem> <future> <ranges> <set>)
    endif()
    target_link_libraries(${name} PUBLIC flakfall_options ${arg_USES} PRIVATE ${arg_PRIVATELY})
endfunction()

flakfall_library(flakfall_core core EXCEPT "utf8")
flakfall_library(flakfall_ecs ecs USES flakfall_core)
flakfall_library(flakfall_sim sim USES flakfall_ecs)
if(FLAKFALL_SYSTEMS_ONLY)
    flakfall_precompile_headers(flakfall_sim)
    # The systems are what is edited most, so each is compiled by itself.
    file(GLOB systems sim/systems/*.cpp)
    set_source_files_properties(${systems} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    return()
endif()

# The one part of core that needs a library, and that the simulation does without.
add_library(flakfall_utf8 STATIC core/utf8.cpp)
target_link_libraries(flakfall_utf8 PUBLIC flakfall_options PRIVATE libutf8proc)

if(WIN32)
    flakfall_library(flakfall_iconv platform/os/windows/iconv)
    target_include_directories(flakfall_iconv PUBLIC platform/os/windows/iconv)
    add_library(Iconv::Iconv ALIAS flakfall_iconv)
endif()

flakfall_library(flakfall_text text USES flakfall_core flakfall_utf8 fmt::fmt)
flakfall_library(flakfall_draw draw USES flakfall_text)
flakfall_library(flakfall_bot bot USES flakfall_sim)
flakfall_library(flakfall_view view USES flakfall_sim flakfall_draw fmt::fmt)
flakfall_library(flakfall_content content
    USES flakfall_sim flakfall_draw fmt::fmt
    PRIVATELY tomlplusplus::tomlplusplus Iconv::Iconv libzip)
flakfall_library(flakfall_replay replay
    USES flakfall_content nlohmann_json::nlohmann_json
    PRIVATELY ZLIB::ZLIB)

# Files, records, the career, a running game and the making of missions need no SDL, and so neither do their tests.
set(other_systems "^platform/os/(${other_systems_folders})/")
set(file_handling "^platform/(files|os/(macos|posix|windows|xdg))/")
flakfall_library(flakfall_files platform ONLY ${file_handling} EXCEPT ${other_systems}
    USES flakfall_text)
flakfall_library(flakfall_storage storage EXCEPT "^storage/settings/"
    USES flakfall_replay flakfall_files)
flakfall_library(flakfall_career career USES flakfall_storage)
flakfall_library(flakfall_play play USES flakfall_replay flakfall_bot flakfall_view)
flakfall_library(flakfall_missions missions USES flakfall_play flakfall_storage)

flakfall_library(flakfall_platform platform EXCEPT "${other_systems}|${file_handling}"
    USES flakfall_draw flakfall_files Threads::Threads
    PRIVATELY ${sdl_libraries} pugixml::pugixml libwebpdemux ZLIB::ZLIB)
flakfall_library(flakfall_settings storage/settings USES flakfall_storage flakfall_platform)
flakfall_library(flakfall_ui ui USES flakfall_view flakfall_content flakfall_platform)
flakfall_library(flakfall_mods mods USES flakfall_settings)
flakfall_library(flakfall_app app USES flakfall_missions flakfall_career flakfall_mods flakfall_ui)
flakfall_library(flakfall_cli cli USES flakfall_app PRIVATELY CLI11::CLI11)
target_compile_definitions(flakfall_cli PRIVATE FLAKFALL_VERSION="${PROJECT_VERSION}")

if(EMSCRIPTEN)
    # The title must download little, so what does not run in every tick is built for size alone.
    foreach(library IN ITEMS app career cli content missions mods replay settings storage ui)
        target_compile_options(flakfall_${library} PRIVATE -Oz)
    endforeach()
endif()

add_executable(flakfall main.cpp)
target_link_libraries(flakfall PRIVATE flakfall_cli)
set_target_properties(flakfall PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# Where it was built, the program reads the checkout's assets; anywhere else, the installed ones.
set_property(TARGET flakfall_platform APPEND PROPERTY COMPILE_DEFINITIONS
    "FLAKFALL_BUILT_PROGRAM_DIR=\"$<TARGET_FILE_DIR:flakfall>\";FLAKFALL_SOURCE_ASSETS=\"${PROJECT_SOURCE_DIR}/assets\";FLAKFALL_INSTALLED_ASSETS=\"${installed_assets}\"")
