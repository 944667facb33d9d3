// The errors that a caller of the library can cause. A cartridge's own failure is no exception: it
// is the `Faulted` wait.
#pragma once

#include <stdexcept>

namespace twinlamp {

/// A file, name or value cannot be used. The message names it and the cause, ready for a person to
/// read, and whatever was in progress is unharmed.
class BadInput : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace twinlamp
