// Fetching a file that the player has asked for.
#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace twinlamp {

/// Hears, many times a second, a few words on what is being done. It gives false to stop the work.
using WorkWatcher = std::function<bool(const std::string& doing)>;

/// Thrown when a `WorkWatcher` stops the work.
struct WorkStopped {};

/// Whether it starts as an address does, with a scheme and "://".
bool is_address(std::string_view text);

struct Download {
  std::string
      address;       ///< As it was asked for, but with no password or query, which may be secret.
  std::string name;  ///< The last part of the path that answered. It is not safe as a file's name.
  std::string bytes;
};

/// Throws `BadInput`, naming the address, or `WorkStopped`.
Download download(const std::string& address, const WorkWatcher& watcher);

}  // namespace twinlamp
