# flakfall_install_extras(ASSETS-FOLDER DOCUMENTS-FOLDER): the fonts, and the licences of all that is
# built into the program. They are Debian's copies, and are left out where those are missing.
function(flakfall_install_extras assets documents)
    file(GLOB fonts /usr/share/fonts/truetype/play/Play-*.ttf
        /usr/share/fonts/truetype/wqy/wqy-microhei.ttc)
    install(FILES ${fonts} DESTINATION ${assets}/fonts)

    set(packages fonts-play fonts-wqy-microhei libcli11-dev libtomlplusplus-dev nlohmann-json3-dev)
    if(FLAKFALL_LIBRARIES)
        file(GLOB licences ${FLAKFALL_LIBRARIES}/licences/*)
    else()
        list(APPEND packages libfmt-dev libsdl2-dev libsdl2-image-dev libsdl2-mixer-dev
            libsdl2-ttf-dev zlib1g-dev libzip-dev libpugixml-dev libutf8proc-dev libwebp-dev)
    endif()
    foreach(package IN LISTS packages)
        if(EXISTS /usr/share/doc/${package}/copyright)
            string(REGEX REPLACE "3?-dev$" "" name ${package})
            list(APPEND licences ${CMAKE_CURRENT_BINARY_DIR}/${name}.txt)
            configure_file(/usr/share/doc/${package}/copyright ${name}.txt COPYONLY)
        endif()
    endforeach()
    install(FILES ${licences} DESTINATION ${documents}/licences)

    # They refer to the long licences, and do not hold them.
    foreach(licence IN LISTS licences)
        file(READ ${licence} text)
        string(REGEX MATCHALL "/usr/share/common-licenses/[A-Za-z]+-[0-9](\\.[0-9])?" texts "${text}")
        list(REMOVE_DUPLICATES texts)
        install(FILES ${texts} DESTINATION ${documents}/licences/common-licenses OPTIONAL)
    endforeach()
endfunction()

set(CPACK_PACKAGE_NAME flakfall)
set(CPACK_STRIP_FILES ON)
add_subdirectory(${packaging})
