// A library that is loaded only when its feature is used, so that starting the program stays quick.
#pragma once

#include <dlfcn.h>

namespace twinlamp {

class SharedLibrary {
 public:
  /// It stays loaded until the program ends, so only the first load of a name takes any time.
  explicit SharedLibrary(const char* file_name)
      : handle_(dlopen(file_name, RTLD_NOW | RTLD_LOCAL)) {}

  bool is_installed() const { return handle_ != nullptr; }

  template <class Pointer>
  Pointer find(const char* name) const {
    return reinterpret_cast<Pointer>(dlsym(handle_, name));
  }

 private:
  void* handle_;
};

}  // namespace twinlamp

/// A function of an installed `SharedLibrary`, with the type that the library's header declares.
#define TWINLAMP_FUNCTION(library, function) (library).find<decltype(&(function))>(#function)
