# What `cmake --install` copies, and the .deb that `cpack` makes of it. The shaders and assets are inside the program.
include(GNUInstallDirs)
set(root ${PROJECT_SOURCE_DIR})

set_target_properties(tbnlab PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS tbnlab)
install(FILES ${root}/assets/desktop/tbnlab.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${root}/assets/desktop/tbnlab.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES ${root}/docs/tbnlab.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${root}/README.md ${root}/CHANGELOG.md ${root}/LICENSE TYPE DOC)
install(FILES ${root}/LICENSE TYPE DOC RENAME copyright)
install(DIRECTORY ${root}/docs TYPE DOC PATTERN *.1 EXCLUDE)

# What is compiled or assembled into the program must travel with its own licence.
foreach(package fonts-inter fonts-jetbrains-mono libimgui-dev libglm-dev libcli11-dev nlohmann-json3-dev python3-glad)
    install(FILES /usr/share/doc/${package}/copyright DESTINATION ${CMAKE_INSTALL_DOCDIR}/licences
            RENAME ${package} OPTIONAL)
endforeach()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "TBN Lab")
set(CPACK_PACKAGE_DESCRIPTION "Compares shaders live on your own models, and checks, repairs and bakes normal maps.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# These are opened while it runs, so dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libembree3-3 | libembree4-4, libgl1, libegl-mesa0, libgl1-mesa-dri")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS fonts-wqy-microhei)
include(CPack)
