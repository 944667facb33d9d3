// A real WebDAV server on loopback, behind a relay that counts requests and can cut connections.
#pragma once

#include <atomic>
#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>
#include <thread>
#include <vector>

#include <sys/types.h>

#include "support/paths.hpp"

namespace twinlamp::testing {

enum class ServerKind { rclone, nginx };

class WebDavServer {
 public:
  static constexpr std::string_view user = "ada";
  static constexpr std::string_view password = "s3cret \"pa%ss\" wörd";

  /// nginx redirects /moved/ to the folder, and /elsewhere/ to `other_server`.
  explicit WebDavServer(ServerKind kind, const std::string& other_server = "http://127.0.0.1:1");
  ~WebDavServer();

  std::string origin() const;
  /// Of a folder that does not exist at first, as a person would type it.
  std::string url() const { return origin() + "/My Sävés"; }
  /// Where the server keeps Twinlamp's files.
  std::filesystem::path folder() const;
  /// Those whose names hold this text.
  std::vector<std::filesystem::path> files(std::string_view part = "") const;

  /// Since this was last called.
  int take_request_count() { return requests_.exchange(0); }
  void set_full(bool full);
  /// Each connection is cut once it has sent this many bytes. 0 is offline, and a negative number
  /// cuts none.
  void cut_after(long bytes) { cut_after_ = bytes; }
  /// While it is held, the server seems to accept connections and never answer.
  void hold(bool held) { held_ = held; }

  /// Waits for the syncs that Twinlamps have left running. No Twinlamp may still be playing.
  void await_background_syncs() const;

 private:
  void start(std::vector<std::string> words);
  void start_rclone();
  void start_nginx(const std::string& other_server);
  void relay_all();
  void relay(int client);

  ServerKind kind_;
  ScratchFolder scratch_;
  pid_t process_ = 0;
  int server_port_ = 0;
  int listener_;
  std::atomic<int> requests_ = 0;
  std::atomic<long> cut_after_ = -1;
  std::atomic<bool> held_ = false;
  std::thread relay_;
};

}  // namespace twinlamp::testing
