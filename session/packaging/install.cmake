# Installs the library, for find_package(twinlamp). Only the headers that a program needs are
# installed: the rest show the runtimes' insides.
include(CMakePackageConfigHelpers)

set(headers ${CMAKE_INSTALL_INCLUDEDIR}/twinlamp/session)
install(DIRECTORY cartridges compare dice files interface text transcripts
        DESTINATION ${headers} FILES_MATCHING PATTERN *.hpp)
install(FILES porting/story_sources.hpp DESTINATION ${headers}/porting)

set(package ${CMAKE_INSTALL_LIBDIR}/cmake/twinlamp)
install(TARGETS twinlamp_zmachine twinlamp_native twinlamp_session EXPORT twinlamp-targets
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT twinlamp-targets NAMESPACE twinlamp:: DESTINATION ${package})
write_basic_package_version_file(twinlamp-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES packaging/dependencies.cmake packaging/twinlamp-config.cmake
              ${CMAKE_CURRENT_BINARY_DIR}/twinlamp-config-version.cmake DESTINATION ${package})
