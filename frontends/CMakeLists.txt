set(Boost_USE_STATIC_LIBS ON)
find_package(Boost 1.74 REQUIRED COMPONENTS program_options)
pkg_check_modules(ncursesw REQUIRED IMPORTED_TARGET ncursesw)
# Only their headers are needed here, since they are loaded when a cartridge has pictures or sounds.
pkg_check_modules(chafa REQUIRED chafa)
pkg_check_modules(mixer REQUIRED SDL2_mixer libmodplug sndfile)

twinlamp_library(frontends)
target_link_libraries(twinlamp_frontends PUBLIC twinlamp::session)
target_link_libraries(twinlamp_frontends PRIVATE Boost::program_options PkgConfig::ncursesw)
# Otherwise Boost 1.74 uses std::unary_function, which libc++ no longer has.
set_source_files_properties(cli/arguments.cpp PROPERTIES
                            COMPILE_DEFINITIONS BOOST_NO_CXX98_FUNCTION_BASE=)
target_include_directories(twinlamp_frontends SYSTEM PRIVATE ${chafa_INCLUDE_DIRS} ${mixer_INCLUDE_DIRS})
set_source_files_properties(cli/command_line.cpp PROPERTIES
                            COMPILE_DEFINITIONS TWINLAMP_VERSION="${PROJECT_VERSION}")

# The table of subcommands: commands/NAME.cpp defines NAME_command().
file(GLOB commands CONFIGURE_DEPENDS commands/*.cpp)
list(TRANSFORM commands REPLACE "^.*/(.*)\\.cpp$" "\\1_command()")
list(TRANSFORM commands REPLACE "(.+)" "Command \\1" OUTPUT_VARIABLE declarations)
list(JOIN commands ", " calls)
configure_file(cli/commands.cpp.in commands.cpp @ONLY)
target_sources(twinlamp_frontends PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/commands.cpp)

# The program does not need the web player's engine. It is compiled here only to be checked.
if(TWINLAMP_DEVELOP)
  file(GLOB web_engine CONFIGURE_DEPENDS web/engine/*.cpp)
  add_library(twinlamp_web_engine OBJECT ${web_engine})
  target_link_libraries(twinlamp_web_engine PRIVATE twinlamp::frontends fmt::fmt)
  twinlamp_group_by_folder(twinlamp_web_engine)
endif()

add_executable(twinlamp main.cpp)
set_target_properties(twinlamp PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(TWINLAMP_STATIC)
  # Loading fifteen shared libraries takes as long as all the rest of a start.
  set(archives utf8proc yaml lua5.4-c++ png16 turbojpeg pugixml md pcre2-8 z gettextpo unistring
               ncursesw tinfo)
  list(TRANSFORM archives REPLACE "(.+)" "-l:lib\\1.a")
  target_sources(twinlamp PRIVATE packaging/static_fmt.cpp)
  target_link_libraries(twinlamp PRIVATE twinlamp::frontends twinlamp::authoring twinlamp::player
                        twinlamp::transcripts twinlamp::cartridges twinlamp::files twinlamp::interface
                        twinlamp::text twinlamp::zmachine twinlamp::native ${archives})
  target_link_options(twinlamp PRIVATE -static-libstdc++ -static-libgcc LINKER:--as-needed)
else()
  target_link_libraries(twinlamp PRIVATE twinlamp::frontends)
endif()

include(packaging/install.cmake)
