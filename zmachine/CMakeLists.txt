twinlamp_library(zmachine)

# A handler that starts on a cache line is fetched in one go, and the loop that compares memory
# after a restore must be vectorised.
set_source_files_properties(processor/fast_handlers.cpp processor/fused_handlers.cpp PROPERTIES
                            COMPILE_OPTIONS "-falign-functions=64;-fno-tree-slp-vectorize")
set_source_files_properties(story/memory.cpp PROPERTIES COMPILE_OPTIONS -ftree-vectorize)
