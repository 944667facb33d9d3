# What the library links. Its own build reads this, and so does a project that finds it installed.
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)
find_package(fmt 9 REQUIRED)
# Stories are compiled to machine code on this processor, and interpreted on any other.
if(CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
  find_package(asmjit REQUIRED)
endif()
pkg_check_modules(twinlamp_unicode REQUIRED IMPORTED_TARGET libutf8proc)
pkg_check_modules(twinlamp_native REQUIRED IMPORTED_TARGET yaml-0.1 lua5.4-c++)
pkg_check_modules(twinlamp_cartridges REQUIRED IMPORTED_TARGET libpng libturbojpeg pugixml libmd)
pkg_check_modules(twinlamp_transcripts REQUIRED IMPORTED_TARGET libpcre2-8)
