# A bundled world keeps its pictures and sounds as source, in its folder `art`. They are made into
# its folder `media`, and not into the build folder, so that the world is whole wherever it is
# played, checked or packed from. Git ignores `media`.
#
#   NAME.svg     a drawing, which becomes NAME.png
#   NAME.sox     SoX effects, which make NAME.ogg from nothing
#   NAME.score   a tune, which becomes NAME.ogg
find_program(RSVG_CONVERT rsvg-convert REQUIRED)
find_program(PNGQUANT pngquant REQUIRED)
find_program(SOX sox REQUIRED)

# A score has these lines, and any that start with # are comments:
#
#   beat 400          the length of a beat in milliseconds
#   voice sine        one of SoX's waves
#   effects reverb    applied to the whole tune
#   C3+E4 G4 -        the beats: a chord, a note and a rest
#
# Each note gets a channel of its own, which is delayed until its beat. Then they are mixed.
function(effects_for_score score result)
  file(STRINGS ${score} lines REGEX "^[^#]")
  set(now 0)
  foreach(line IN LISTS lines)
    if(line MATCHES "^(beat|voice|effects) (.*)")
      set(${CMAKE_MATCH_1} ${CMAKE_MATCH_2})
      continue()
    endif()
    string(REGEX MATCHALL "[^ ]+" chords ${line})
    foreach(chord IN LISTS chords)
      string(REGEX MATCHALL "[A-G]b?[0-9]" notes ${chord})
      foreach(note IN LISTS notes)
        string(APPEND waves " ${voice} ${note}")
        string(APPEND delays " ${now}s")
      endforeach()
      math(EXPR now "${now} + ${beat} * ${sample_rate} / 1000")
    endforeach()
  endforeach()
  set(${result} "synth 2.4${waves} fade l 0.006 2.4 2.39 delay${delays} remix - pad 0 2 \
trim 0 ${now}s ${effects} fade t 0 ${now}s 0.2\n" PARENT_SCOPE)
endfunction()

# Adds the target ID_media. Several builds may share one checkout, so each file is made in the build
# folder, and copied only if it has changed.
function(twinlamp_world_media folder)
  set(sample_rate 16000)
  cmake_path(GET folder FILENAME id)
  set(made ${CMAKE_CURRENT_BINARY_DIR}/${id})
  file(MAKE_DIRECTORY ${made})
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/art/*)
  foreach(source IN LISTS sources)
    cmake_path(GET source STEM name)
    if(source MATCHES "\\.score$")
      set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${source})
      effects_for_score(${source} effects)
      set(source ${made}/${name}.sox)
      file(CONFIGURE OUTPUT ${source} CONTENT "${effects}")
    endif()
    if(source MATCHES "\\.svg$")
      set(output ${made}/${name}.png)
      add_custom_command(OUTPUT ${output} DEPENDS ${source} VERBATIM
        COMMAND ${RSVG_CONVERT} ${source} | ${PNGQUANT} --nofs --speed 8 --strip 64 > ${output})
    elseif(source MATCHES "\\.sox$")
      set(output ${made}/${name}.ogg)
      add_custom_command(OUTPUT ${output} DEPENDS ${source} VERBATIM
        COMMAND ${SOX} -V1 -R --effects-file ${source} -r ${sample_rate} -n -c 1 -C 0 ${output})
    else()
      continue()
    endif()
    list(APPEND outputs ${output})
  endforeach()
  add_custom_target(${id}_media DEPENDS ${outputs} VERBATIM
    COMMAND ${CMAKE_COMMAND} -E make_directory ${folder}/media
    COMMAND ${CMAKE_COMMAND} -E copy_if_different ${outputs} ${folder}/media)
endfunction()
