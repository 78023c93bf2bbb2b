set(app_id org.flakfall.Flakfall)
set(data ${CMAKE_INSTALL_DATADIR})
set(doc ${data}/doc/flakfall)

install(TARGETS flakfall)
install(DIRECTORY ../../assets/ DESTINATION ${data}/flakfall)
install(FILES ${app_id}.desktop DESTINATION ${data}/applications)
install(FILES ${app_id}.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES ../../assets/interface/sprites/icon.svg DESTINATION ${data}/icons/hicolor/scalable/apps
    RENAME ${app_id}.svg)
install(FILES flakfall.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES ../../README.md ../../CHANGELOG.md DESTINATION ${doc})
install(FILES ../../LICENSE DESTINATION ${doc} RENAME copyright)
install(DIRECTORY ../../docs DESTINATION ${doc})
# The manual links to ../assets.
file(CREATE_LINK ../../flakfall ${CMAKE_CURRENT_BINARY_DIR}/assets SYMBOLIC)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/assets DESTINATION ${doc})
flakfall_install_extras(${data}/flakfall ${doc})

if(FLAKFALL_LIBRARIES)
    set(CPACK_GENERATOR TGZ)
    # conda-forge's compiler makes every program look for libraries in the compiler's own folder.
    install(CODE "file(RPATH_REMOVE
        FILE \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}/${CMAKE_INSTALL_BINDIR}/flakfall\")")
else()
    set(CPACK_GENERATOR DEB)
endif()
set(CPACK_PACKAGE_CONTACT "The Flakfall developers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "missile-defence arcade game")
set(CPACK_PACKAGE_DESCRIPTION
    "Burst flak in the path of falling missiles, and keep a city standing.\nEvery enemy, weapon and wave can be changed while the game runs.")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS fonts-play)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS fonts-dejavu-core)
include(CPack)
