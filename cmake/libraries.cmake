# What the game needs beyond the simulation. Configuring downloads nothing.
find_package(SDL2 2.24 REQUIRED)
if(FLAKFALL_LIBRARIES)
    # The package of the static SDL2_mixer links these, and does not look for them.
    find_package(Ogg CONFIG REQUIRED)
    find_package(opusfile CONFIG REQUIRED)
endif()
find_package(SDL2_mixer 2.6 REQUIRED)
find_package(SDL2_ttf 2.20 REQUIRED)
# The package of SDL2_image 2.6 misstates its version, so none can be asked for. Older releases have
# no CMake package at all.
find_package(SDL2_image CONFIG)
if(NOT SDL2_image_FOUND)
    message(FATAL_ERROR "Flakfall needs SDL2_image 2.6 or later.")
endif()
find_package(tomlplusplus 3.3 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(CLI11 2.1 REQUIRED)
find_package(fmt 9 REQUIRED)
# utf8proc has a CMake package only from 2.10 on.
find_library(UTF8PROC_LIBRARY NAMES utf8proc utf8proc_static REQUIRED)
find_path(UTF8PROC_INCLUDE_DIR utf8proc.h REQUIRED)
add_library(libutf8proc UNKNOWN IMPORTED)
set_target_properties(libutf8proc PROPERTIES IMPORTED_LOCATION ${UTF8PROC_LIBRARY}
    INTERFACE_INCLUDE_DIRECTORIES ${UTF8PROC_INCLUDE_DIR})
if(NOT WIN32)
    find_package(Iconv REQUIRED)
endif()
find_package(ZLIB REQUIRED)
find_package(pugixml 1.11 REQUIRED)
# Debian's package for libzip asks for its command-line tools, which the game has no use for.
find_library(LIBZIP_LIBRARY zip REQUIRED)
find_path(LIBZIP_INCLUDE_DIR zip.h REQUIRED)
add_library(libzip UNKNOWN IMPORTED)
set_target_properties(libzip PROPERTIES IMPORTED_LOCATION ${LIBZIP_LIBRARY}
    INTERFACE_INCLUDE_DIRECTORIES ${LIBZIP_INCLUDE_DIR} INTERFACE_LINK_LIBRARIES ZLIB::ZLIB)
# Debian 12's libwebp has no CMake package.
find_library(WEBP_LIBRARY webp REQUIRED)
find_library(WEBPDEMUX_LIBRARY webpdemux REQUIRED)
find_path(WEBP_INCLUDE_DIR webp/demux.h REQUIRED)
add_library(libwebpdemux UNKNOWN IMPORTED)
set_target_properties(libwebpdemux PROPERTIES IMPORTED_LOCATION ${WEBPDEMUX_LIBRARY}
    INTERFACE_INCLUDE_DIRECTORIES ${WEBP_INCLUDE_DIR} INTERFACE_LINK_LIBRARIES ${WEBP_LIBRARY})
find_package(Threads REQUIRED)

set(sdl_libraries SDL2_image::SDL2_image SDL2_mixer::SDL2_mixer SDL2_ttf::SDL2_ttf SDL2::SDL2)
if(CMAKE_CROSSCOMPILING)
    list(TRANSFORM sdl_libraries APPEND -static)
    target_compile_definitions(libzip INTERFACE ZIP_STATIC)
    target_compile_definitions(libutf8proc INTERFACE UTF8PROC_STATIC)
endif()
