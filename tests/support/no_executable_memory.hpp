// Stands in for a system, such as one under SELinux, that does not let a program run code that it
// has made.
#pragma once

#include <functional>

namespace twinlamp::testing {

/// Runs the work on a thread that cannot make memory executable. Nor can a program that it starts.
void without_executable_memory(const std::function<void()>& work);

}  // namespace twinlamp::testing
