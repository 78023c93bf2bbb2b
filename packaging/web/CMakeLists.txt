set(page_calls ${PROJECT_SOURCE_DIR}/src/platform/os/web/page_calls.js)
target_link_options(flakfall PRIVATE --js-library=${page_calls}
    -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sINVOKE_RUN=0 -sDYNAMIC_EXECUTION=0
    -sEXPORTED_RUNTIME_METHODS=callMain,ccall,ENV,FS)
set_target_properties(flakfall PROPERTIES LINK_DEPENDS ${page_calls})

# The same program for node, with which the tests run its commands.
add_executable(flakfall_node EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/src/main.cpp)
target_link_libraries(flakfall_node PRIVATE flakfall_cli)
target_link_options(flakfall_node PRIVATE --js-library=${page_calls} ${node_options})

# scripts/cross/make_site.py then packs the program and the assets.
install(DIRECTORY . DESTINATION . PATTERN CMakeLists.txt EXCLUDE)
install(FILES $<TARGET_FILE:flakfall> ${PROJECT_BINARY_DIR}/flakfall.wasm ../../assets/interface/sprites/icon.svg
    ../../assets/interface/sprites/logo.svg DESTINATION .)
install(DIRECTORY ../../assets DESTINATION . PATTERN examples EXCLUDE PATTERN *.json EXCLUDE)
install(FILES ../../LICENSE DESTINATION licences RENAME flakfall.txt)
flakfall_install_extras(assets .)
