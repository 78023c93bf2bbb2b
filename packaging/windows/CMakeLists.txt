set(icon ${PROJECT_SOURCE_DIR}/assets/interface/sprites/icon.svg)
foreach(pixels 16 24 32 48 64 256)
    add_custom_command(OUTPUT icon-${pixels}.png DEPENDS ${icon}
        COMMAND rsvg-convert -w ${pixels} -h ${pixels} -o icon-${pixels}.png ${icon})
    list(APPEND pictures icon-${pixels}.png)
endforeach()
add_custom_command(OUTPUT flakfall.ico DEPENDS ${pictures}
    COMMAND icotool --create -o flakfall.ico ${pictures})

configure_file(flakfall.rc.in flakfall.rc @ONLY)
add_custom_command(OUTPUT resources.o DEPENDS flakfall.ico flakfall.rc flakfall.manifest
    COMMAND ${CMAKE_RC_COMPILER} -I ${CMAKE_CURRENT_SOURCE_DIR} flakfall.rc resources.o)
add_custom_target(resources DEPENDS resources.o)
add_dependencies(flakfall resources)
target_link_libraries(flakfall PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/resources.o)
set_target_properties(flakfall PROPERTIES WIN32_EXECUTABLE ON)
target_link_options(flakfall PRIVATE -Wl,--gc-sections)

add_executable(launcher ${PROJECT_SOURCE_DIR}/src/platform/os/windows/launcher/launcher.cpp)
set_target_properties(launcher PROPERTIES
    OUTPUT_NAME flakfall SUFFIX .com RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_dependencies(flakfall launcher)

install(TARGETS flakfall launcher DESTINATION .)
install(DIRECTORY ../../assets ../../docs DESTINATION .)
install(FILES ../../README.md ../../CHANGELOG.md DESTINATION .)
install(FILES ../../LICENSE DESTINATION . RENAME LICENSE.txt)
flakfall_install_extras(assets .)

set(CPACK_GENERATOR ZIP)
set(CPACK_PACKAGE_FILE_NAME flakfall-${PROJECT_VERSION}-windows-x64)
include(CPack)
