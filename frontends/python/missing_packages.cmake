# Names at once all the Debian packages that `pip install` needs and does not find. Each is known by
# one of its files, so another system's equivalent will do.
set(packages_and_files
    inform6-compiler bin/inform6
    inform6-library share/inform6/library/parser.h
    libasmjit-dev asmjit/core.h
    libcurl4-openssl-dev curl/curl.h
    libdtl-dev dtl/dtl.hpp
    libfmt-dev fmt/core.h
    libgettextpo-dev gettext-po.h
    liblua5.4-dev lua5.4/lua.hpp
    libmd-dev sha2.h
    libpcre2-dev pcre2.h
    libpng-dev png.h
    libpugixml-dev pugixml.hpp
    libturbojpeg0-dev turbojpeg.h
    libutf8proc-dev utf8proc.h
    libyaml-dev yaml.h
    libzip-dev zip.h
    nlohmann-json3-dev nlohmann/json.hpp
    pkg-config bin/pkg-config
    zlib1g-dev zlib.h)

set(missing "")
while(packages_and_files)
  list(POP_FRONT packages_and_files package file)
  unset(found)
  find_file(found ${file} PATHS ${CMAKE_PREFIX_PATH} ${CMAKE_SYSTEM_PREFIX_PATH} NO_CACHE)
  if(NOT found)
    string(APPEND missing " ${package}")
  endif()
endwhile()
find_package(Python 3.10 COMPONENTS Interpreter Development.Module)
if(NOT Python_Development.Module_FOUND)
  string(APPEND missing " python3-dev")
endif()
if(missing)
  message(FATAL_ERROR "Twinlamp needs packages that are not installed. On Debian or Ubuntu, run:\n"
                      "  sudo apt-get install${missing}\n")
endif()
