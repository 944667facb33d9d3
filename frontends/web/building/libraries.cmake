# Stands in for session/packaging/dependencies.cmake under Emscripten: it builds the same libraries
# from the sources that fetch_sources.sh has unpacked. Their own build scripts spend minutes on
# questions about the system, whose answers are always the same here.
set(TWINLAMP_SOURCES "" CACHE PATH "Where fetch_sources.sh has put the libraries' sources")
enable_language(C)
add_compile_options(-fwasm-exceptions)

set(generated ${PROJECT_BINARY_DIR}/generated)
file(MAKE_DIRECTORY ${generated}/linux)

# fetched_library(NAME PACKAGE SOURCES pattern... HEADERS folder... [TOGETHER])
# TOGETHER compiles the files as one, which is quicker, where their private names allow it.
function(fetched_library name package)
  cmake_parse_arguments(PARSE_ARGV 2 given TOGETHER "" "SOURCES;HEADERS")
  list(TRANSFORM given_SOURCES PREPEND ${TWINLAMP_SOURCES}/${package}/)
  list(TRANSFORM given_HEADERS PREPEND ${TWINLAMP_SOURCES}/${package}/)
  file(GLOB sources ${given_SOURCES})
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} SYSTEM PUBLIC ${given_HEADERS} ${generated})
  target_compile_options(${name} PRIVATE -w)
  set_target_properties(${name} PROPERTIES UNITY_BUILD ${given_TOGETHER} UNITY_BUILD_BATCH_SIZE 0)
endfunction()

fetched_library(zlib zlib HEADERS . SOURCES adler32.c compress.c crc32.c deflate.c inf[fl]*.c
                inftrees.c trees.c uncompr.c zutil.c)
fetched_library(utf8proc utf8proc HEADERS . SOURCES utf8proc.c)
fetched_library(yaml libyaml HEADERS include SOURCES src/api.c src/parser.c src/reader.c src/scanner.c)
target_compile_definitions(yaml PRIVATE YAML_VERSION_STRING="" YAML_VERSION_MAJOR=0
                                        YAML_VERSION_MINOR=0 YAML_VERSION_PATCH=0)
fetched_library(pugixml pugixml HEADERS src SOURCES src/pugixml.cpp)
target_compile_definitions(pugixml PUBLIC PUGIXML_NO_XPATH)

fetched_library(md libmd HEADERS include SOURCES src/sha2.c src/sha256hl.c)
target_compile_definitions(md PRIVATE HAVE_UNISTD_H)
file(CONFIGURE OUTPUT ${generated}/config.h CONTENT "#include <endian.h>\n")

fetched_library(png libpng1.6 HEADERS . TOGETHER SOURCES png.c pngerror.c pngget.c pngmem.c pngr*.c
                pngset.c pngtrans.c pngwrite.c pngwutil.c)
configure_file(${TWINLAMP_SOURCES}/libpng1.6/scripts/pnglibconf.h.prebuilt ${generated}/pnglibconf.h
               COPYONLY)
target_link_libraries(png PRIVATE zlib)

# As C++, so that its errors are exceptions and run destructors. It is without its own programs and
# the libraries that reach the system.
fetched_library(lua lua5.4 HEADERS src TOGETHER SOURCES src/l[a-t]*.c src/lundump.c src/l[vz]*.c)
get_target_property(lua_sources lua SOURCES)
list(FILTER lua_sources EXCLUDE REGEX "/l(init|iolib|oadlib|oslib|dblib|corolib)\\.c$")
set_target_properties(lua PROPERTIES SOURCES "${lua_sources}")
set_source_files_properties(${lua_sources} PROPERTIES LANGUAGE CXX)
target_compile_definitions(lua PRIVATE LUA_CORE LUA_LIB)
file(CONFIGURE OUTPUT ${generated}/lua5.4-deb-multiarch.h CONTENT "#define DEB_HOST_MULTIARCH \"\"\n")

# Only its decoder.
fetched_library(jpeg libjpeg-turbo HEADERS . SOURCES turbojpeg.c jcapimin.c jcomapi.c jdapi*.c
                jdatasrc-tj.c jdcoefct.c jdcolor.c jddctmgr.c jd*huff.c jdinput.c jdma*.c jdmerge.c jdpostct.c
                jdsample.c jerror.c jidct*.c jmemmgr.c jmemnobs.c jquant*.c jsimd_none.c jutils.c)
block()
  set(JPEG_LIB_VERSION 62)
  set(LIBJPEG_TURBO_VERSION_NUMBER 0)
  set(BITS_IN_JSAMPLE 8)
  set(SIZE_T 4)
  set(INLINE __inline__)
  foreach(header jconfig.h jconfigint.h jversion.h)
    configure_file(${TWINLAMP_SOURCES}/libjpeg-turbo/${header}.in ${generated}/${header})
  endforeach()
endblock()

# These are only headers, so the system's own serve.
find_path(system_headers fmt/core.h REQUIRED PATHS /usr/include NO_CMAKE_FIND_ROOT_PATH)
foreach(header fmt nlohmann linux/magic.h)
  file(CREATE_LINK ${system_headers}/${header} ${generated}/${header} SYMBOLIC)
endforeach()
add_library(fmt STATIC ${PROJECT_SOURCE_DIR}/frontends/packaging/static_fmt.cpp)
target_include_directories(fmt SYSTEM PUBLIC ${generated})
# The way that fmt 9 checks its formats while compiling is an error since clang 20.
target_compile_definitions(fmt PUBLIC FMT_CONSTEVAL=)

# The names by which the runtimes ask for them.
add_library(fmt::fmt ALIAS fmt)
add_library(PkgConfig::twinlamp_unicode ALIAS utf8proc)
add_library(PkgConfig::twinlamp_native INTERFACE IMPORTED)
target_link_libraries(PkgConfig::twinlamp_native INTERFACE yaml lua)
