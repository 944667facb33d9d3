// The half of a sync that uses the network: it makes the server and the store hold the same
// versions. Each upload is called by its version's id and a random number, so none replaces
// another. The id has the size and the digest, so one that was cut short or damaged is known for
// that.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "twinlamp/session/player/sync/version_store.hpp"
#include "twinlamp/session/player/sync/webdav_folder.hpp"

namespace twinlamp {

/// Empty unless the name is just what Twinlamp would give an upload.
std::optional<VersionId> id_of_upload(std::string_view name);

/// Call the three steps in order. Each may throw as `WebDavFolder` does, and nothing is then lost.
class Exchange {
 public:
  /// Lists the server's folder.
  Exchange(WebDavFolder& server, VersionStore& store);

  void download();
  /// Deletes from the server only what something else that is there has made obsolete.
  void prune();
  void upload();

  std::set<VersionId> on_server() const;
  int received() const { return received_; }
  int sent() const { return sent_; }
  /// What went wrong with single files, which holds up no others.
  const std::vector<std::string>& problems() const { return problems_; }

 private:
  /// The names under which a version is on the server.
  struct Uploads {
    std::vector<std::string> whole;
    std::vector<std::string> partial;  ///< Cut short, or still on their way.
    /// A machine could not use these, and left an empty file beside each to say so. Any machine
    /// that has the version then sends it again.
    std::vector<std::string> doubted;
  };

  void download(const VersionId& id, Uploads& uploads);
  bool download(const VersionId& id, const std::string& name);
  void upload(const VersionId& id);
  void remove_all(std::vector<std::string>& names, std::string_view suffix = "");

  WebDavFolder& server_;
  VersionStore& store_;
  std::map<VersionId, Uploads> uploads_;
  int received_ = 0;
  int sent_ = 0;
  std::vector<std::string> problems_;
};

}  // namespace twinlamp
