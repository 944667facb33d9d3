if(TARGET asmjit::asmjit)
  twinlamp_library(zmachine "/compiler/no_compiler\\.cpp$")
  target_link_libraries(twinlamp_zmachine PRIVATE $<LINK_ONLY:asmjit::asmjit>)
else()
  twinlamp_library(zmachine "/compiler/x86/")
endif()

# The loop that compares memory after a restore must be vectorised. g++ ignores such flags in a file
# that uses precompiled headers.
set_source_files_properties(story/memory.cpp PROPERTIES COMPILE_OPTIONS -ftree-vectorize
                            SKIP_PRECOMPILE_HEADERS ON)
