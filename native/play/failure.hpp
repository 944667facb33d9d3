// The error that ends a turn when one of the world's rules or scripts cannot go on.
#pragma once

#include <stdexcept>
#include <string>

namespace twinlamp::native {

/// Thrown for a mistake that shows only in play, such as a division by zero. `Game` catches it,
/// undoes the command and reports it.
class Failure : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
  std::string place;  ///< "file:line". If the thrower leaves it empty, `Game` fills it in.
};

}  // namespace twinlamp::native
