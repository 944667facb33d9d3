twinlamp_library(zmachine)

# A handler that starts on a cache line is fetched in one go, and the loop that compares memory
# after a restore must be vectorised. g++ ignores such flags in a file that uses precompiled headers.
set_source_files_properties(processor/fast_handlers.cpp processor/fused_handlers.cpp PROPERTIES
                            COMPILE_OPTIONS "-falign-functions=64;-fno-tree-slp-vectorize"
                            SKIP_PRECOMPILE_HEADERS ON)
set_source_files_properties(story/memory.cpp PROPERTIES COMPILE_OPTIONS -ftree-vectorize
                            SKIP_PRECOMPILE_HEADERS ON)
