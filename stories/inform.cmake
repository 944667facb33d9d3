find_program(INFORM6 inform6 REQUIRED)
find_path(INFORM6_LIBRARY parser.h PATH_SUFFIXES share/inform6/library PATHS /usr /usr/local
          NO_DEFAULT_PATH REQUIRED)

# twinlamp_inform(STORY SOURCE [INCLUDED...] [SWITCHES SWITCH...])
# Adds the rule that compiles Inform 6 to STORY, whose name ends in the version: .z3 to .z8.
function(twinlamp_inform story source)
  cmake_parse_arguments(PARSE_ARGV 2 given "" "" SWITCHES)
  string(REGEX MATCH "[3-8]$" version ${story})
  cmake_path(ABSOLUTE_PATH source)
  # The compiler cannot be told to be quiet, so its report is shown only when it fails.
  cmake_path(GET story FILENAME name)
  set(report ${CMAKE_CURRENT_BINARY_DIR}/${name}.log)
  add_custom_command(
    OUTPUT ${story}
    COMMAND ${INFORM6} -v${version} -Cu -E1 +include_path=${INFORM6_LIBRARY} ${given_SWITCHES}
            ${source} ${story} > ${report} || ! cat ${report}
    DEPENDS ${source} ${given_UNPARSED_ARGUMENTS}
    VERBATIM)
endfunction()
