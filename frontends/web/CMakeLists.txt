# The engine of the web player: both runtimes, Play and engine/, as WebAssembly. Only Emscripten
# reads this file. The folder engine/ is also compiled by the ordinary build, so that it is linted.
set(session ${PROJECT_SOURCE_DIR}/session)
set(frontends ${PROJECT_SOURCE_DIR}/frontends)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS
     ${session}/text/*.cpp ${session}/interface/*.cpp ${session}/files/*.cpp
     ${session}/cartridges/*.cpp ${session}/player/play/*.cpp ${session}/player/map/*.cpp
     ${frontends}/layout/*.cpp engine/*.cpp)
list(FILTER sources EXCLUDE REGEX "/(translation/catalogue|map/graphviz)\\.cpp$")
list(FILTER sources EXCLUDE REGEX "/cartridges/(models|world_study)/")
list(APPEND sources
     ${session}/player/saves/quit_command.cpp ${session}/player/saves/records.cpp
     ${session}/player/saves/summaries.cpp ${session}/player/shelf/rebuilds.cpp
     ${session}/transcripts/describing.cpp ${session}/transcripts/directives.cpp
     ${session}/transcripts/game_files.cpp ${session}/transcripts/key_names.cpp
     ${session}/transcripts/script.cpp
     ${frontends}/packaging/no_catalogue_files.cpp
     ${frontends}/plain/grid_reading.cpp ${frontends}/plain/narrator.cpp)

add_executable(engine ${sources})
twinlamp_group_by_folder(engine)
target_compile_options(engine PRIVATE -Wno-shorten-64-to-32)
file(MAKE_DIRECTORY ${generated}/twinlamp)
file(CREATE_LINK ${session} ${generated}/twinlamp/session SYMBOLIC)
file(CREATE_LINK ${frontends} ${generated}/twinlamp/frontends SYMBOLIC)
target_link_libraries(engine PRIVATE twinlamp::zmachine twinlamp::native fmt jpeg md png pugixml
                                     utf8proc zlib)

# Parsing the standard headers again for each folder would take as long as all the rest.
foreach(target twinlamp_native engine)
  target_precompile_headers(${target} PRIVATE <algorithm> <array> <chrono> <deque> <filesystem>
    <functional> <map> <memory> <optional> <set> <span> <string> <unordered_map> <variant> <vector>
    <fmt/format.h>)
  target_compile_options(${target} PRIVATE "SHELL:-Xclang -fno-pch-timestamp")
endforeach()

# Linking at -O1 leaves out Binaryen's passes, which conda-forge's Binaryen is too old for. A world's
# rules may nest as deeply as they do in the terminal, and so need as large a stack.
set_target_properties(engine PROPERTIES SUFFIX .mjs RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_options(engine PRIVATE -O1 LINKER:--compress-relocations,--strip-debug
                    -fwasm-exceptions --no-entry -sENVIRONMENT=worker
                    -sSTACK_SIZE=8MB -sALLOW_MEMORY_GROWTH -sDYNAMIC_EXECUTION=0
                    -sINCOMING_MODULE_JS_API=instantiateWasm -sEXPORTED_RUNTIME_METHODS=HEAPU8
                    -sEXPORTED_FUNCTIONS=_engine_new,_engine_request,_engine_answer,_engine_answer_size)
