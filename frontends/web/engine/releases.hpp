// The cartridge in the page, and the earlier releases of it that this browser has played. A story's
// save suits only the build that made it, so each build is kept beside the saves, as it is on the
// terminal's shelf. A world's saves survive edits, and need none of this.
#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <string>

#include "twinlamp/frontends/web/engine/browser_storage.hpp"
#include "twinlamp/frontends/web/engine/message.hpp"
#include "twinlamp/session/interface/load_options.hpp"

namespace twinlamp::frontends::web {

class Releases {
 public:
  /// Loads the cartridge that comes with the request to open. The storage must outlive this.
  Releases(const Message& request, BrowserStorage& storage);

  const std::shared_ptr<const Cartridge>& current() const { return current_; }

  /// Whether the storage is that of another story with the same title and no IFID.
  bool storage_is_another_games();
  /// Adds the current build to the storage.
  void keep_current();
  /// As `BuildFinder`.
  std::shared_ptr<const Cartridge> find(const std::string& digest);

 private:
  BrowserStorage& storage_;
  std::filesystem::path path_;
  LoadOptions options_;
  std::shared_ptr<const Cartridge> current_;
  std::map<std::string, std::shared_ptr<const Cartridge>> earlier_;
};

}  // namespace twinlamp::frontends::web
