twinlamp_library(native)
target_link_libraries(twinlamp_native PRIVATE PkgConfig::twinlamp_native)
if(TWINLAMP_SANITIZE MATCHES address)
  # Most tests load a world, which takes too long with no optimisation at all.
  target_compile_options(twinlamp_native PRIVATE -O1)
endif()

# The standard library's YAML files are built into the program as raw strings.
file(GLOB_RECURSE library_files CONFIGURE_DEPENDS library/*.yaml)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${library_files})
set(entries "")
foreach(path ${library_files})
  file(RELATIVE_PATH name ${CMAKE_CURRENT_SOURCE_DIR} ${path})
  file(READ ${path} text)
  string(APPEND entries "{\"${name}\", R\"yaml(${text})yaml\"},\n")
endforeach()
configure_file(library/files.cpp.in library_files.cpp @ONLY)
target_sources(twinlamp_native PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/library_files.cpp)
