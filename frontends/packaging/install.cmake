# Installs the program and its manual, and describes the Debian package.

# What is installed always uses the system's shared libraries, and so gets their security updates.
add_executable(twinlamp_installed main.cpp)
target_link_libraries(twinlamp_installed PRIVATE twinlamp::frontends)
set_target_properties(twinlamp_installed PROPERTIES OUTPUT_NAME twinlamp
                      RUNTIME_OUTPUT_DIRECTORY installed)

# The program finds its cartridges beside it, so the two live together and `bin` holds a link.
install(TARGETS twinlamp_installed DESTINATION ${TWINLAMP_HOME})
cmake_path(RELATIVE_PATH TWINLAMP_HOME BASE_DIRECTORY ${CMAKE_INSTALL_BINDIR} OUTPUT_VARIABLE home)
file(CREATE_LINK ${home}/twinlamp ${CMAKE_CURRENT_BINARY_DIR}/twinlamp SYMBOLIC)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/twinlamp TYPE BIN)

# `./dev web` builds it.
install(FILES ${PROJECT_BINARY_DIR}/web/player.html DESTINATION ${TWINLAMP_HOME}/web OPTIONAL)

install(FILES packaging/twinlamp.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES ../README.md ../CHANGELOG.md TYPE DOC)
install(DIRECTORY ../docs TYPE DOC)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Twinlamp maintainers")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Twinlamp plays Z-machine story files and worlds written as data in one\nterminal, and compares their transcripts.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# These are loaded only when they are used, so no tool can see that they are needed.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libchafa0, libcurl4, libmodplug1, libsdl2-mixer-2.0-0, libsndfile1, libzip4 | libzip5")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "graphviz, ncurses-term")
include(CPack)
