find_program(INFORM6 inform6 REQUIRED)
find_path(INFORM6_LIBRARY parser.h PATH_SUFFIXES share/inform6/library PATHS /usr /usr/local
          NO_DEFAULT_PATH REQUIRED)

# Adds the rule that compiles the Inform 6 file SOURCE to STORY, whose name ends in the version:
# .z3 to .z8. Any further arguments are the files that SOURCE includes.
function(twinlamp_inform story source)
  string(REGEX MATCH "[3-8]$" version ${story})
  cmake_path(ABSOLUTE_PATH source)
  add_custom_command(
    OUTPUT ${story}
    COMMAND ${INFORM6} -v${version} -Cu -E1 +include_path=${INFORM6_LIBRARY} ${source} ${story}
    DEPENDS ${source} ${ARGN}
    VERBATIM)
endfunction()
