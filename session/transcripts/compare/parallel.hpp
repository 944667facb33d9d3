// Sharing independent pieces of work among the processor's cores.
#pragma once

#include <cstddef>
#include <functional>

namespace twinlamp {

/// Calls `work` with each number below `count`, on `jobs` threads, or one a core if that is 0. If
/// calls throw, so does this, with what the lowest number threw, whatever the number of threads.
void in_parallel(std::size_t count, unsigned jobs, const std::function<void(std::size_t)>& work);

}  // namespace twinlamp
