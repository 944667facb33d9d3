# Installs the library, for find_package(twinlamp). Only the headers that a program needs are
# installed: the rest show the runtimes' insides.
include(CMakePackageConfigHelpers)

set(headers ${CMAKE_INSTALL_INCLUDEDIR}/twinlamp/session)
install(DIRECTORY interface DESTINATION ${headers} FILES_MATCHING PATTERN *.hpp)
install(FILES cartridges/loading.hpp cartridges/packing.hpp DESTINATION ${headers}/cartridges)
install(FILES files/text_lines.hpp DESTINATION ${headers}/files)
install(FILES transcripts/game_files.hpp transcripts/script.hpp transcripts/script_player.hpp
        DESTINATION ${headers}/transcripts)
install(FILES transcripts/commands/valid_commands.hpp DESTINATION ${headers}/transcripts/commands)
install(FILES transcripts/episodes/episode.hpp transcripts/episodes/episode_batch.hpp
              transcripts/episodes/player_tracker.hpp transcripts/episodes/scoring.hpp
              transcripts/episodes/worker_pool.hpp DESTINATION ${headers}/transcripts/episodes)

set(package ${CMAKE_INSTALL_LIBDIR}/cmake/twinlamp)
install(TARGETS twinlamp_zmachine twinlamp_native ${group_targets} twinlamp_session
        EXPORT twinlamp-targets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT twinlamp-targets NAMESPACE twinlamp:: DESTINATION ${package})
write_basic_package_version_file(twinlamp-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES packaging/dependencies.cmake packaging/twinlamp-config.cmake
              ${CMAKE_CURRENT_BINARY_DIR}/twinlamp-config-version.cmake DESTINATION ${package})
