#include "twinlamp/frontends/web/engine/releases.hpp"

#include <cstdint>

#include "twinlamp/session/cartridges/loading.hpp"
#include "twinlamp/session/files/paths.hpp"
#include "twinlamp/session/files/whole_file.hpp"
#include "twinlamp/session/interface/errors.hpp"
#include "twinlamp/session/player/shelf/rebuilds.hpp"

namespace twinlamp::frontends::web {
namespace {

namespace fs = std::filesystem;

/// Cartridges are loaded from paths, and Emscripten keeps a file system in memory.
fs::path as_file(const fs::path& path, std::string_view bytes) {
  make_folder(path.parent_path());
  if (!is_there(path)) append_to_file(path, bytes);
  return path;
}

}  // namespace

Releases::Releases(const Message& request, BrowserStorage& storage) : storage_(storage) {
  const Json& files = request.fields.at("files");
  path_ = as_file("/cartridge/" + request.text("name"), request.attached(files.at("cartridge")));
  options_.language = request.text("language");
  if (files.contains("blorb")) options_.blorb = as_file("/blorb", request.attached(files["blorb"]));
  if (files.contains("story")) {
    options_.story.given = as_file("/story", request.attached(files["story"]));
  }
  current_ = load_cartridge(path_, options_);
}

bool Releases::storage_is_another_games() {
  const std::string* last = storage_.find("last-build");
  return last && *last != current_->build() && !is_rebuild(*find(*last), *current_, false);
}

void Releases::keep_current() {
  const std::string digest = current_->build();
  const std::string* last = storage_.find("last-build");
  if (digest.empty() || (last && *last == digest)) return;
  storage_.set("builds/" + digest, read_file(path_, SIZE_MAX));
  storage_.set("last-build", digest);
}

std::shared_ptr<const Cartridge> Releases::find(const std::string& digest) {
  if (digest.empty() || digest == current_->build()) return current_;
  const std::string* bytes = storage_.find("builds/" + digest);
  if (!bytes) throw BadInput("it is of another game, or of a release that was never played here");
  std::shared_ptr<const Cartridge>& build = earlier_[digest];
  if (!build) {
    build = load_cartridge(as_file(fs::path("/") / digest / path_.filename(), *bytes), options_);
  }
  return build;
}

}  // namespace twinlamp::frontends::web
