// libcurl brings dozens of libraries with it and would slow every start, so it is loaded only when
// one of its functions is called.
#pragma once

#include <curl/curl.h>

#include "twinlamp/session/files/shared_library.hpp"
#include "twinlamp/session/interface/errors.hpp"

namespace twinlamp {

inline SharedLibrary libcurl() {
  const SharedLibrary library("libcurl.so.4");
  if (!library.is_installed()) throw BadInput("libcurl is not installed");
  return library;
}

}  // namespace twinlamp

#define LIBCURL(function) TWINLAMP_FUNCTION(libcurl(), function)
