#include "webdav_server.hpp"

#include <array>
#include <chrono>
#include <csignal>
#include <fstream>
#include <functional>
#include <stdexcept>

#include <arpa/inet.h>
#include <fcntl.h>
#include <fmt/core.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/process.hpp"
#include "twinlamp/session/files/paths.hpp"
#include "twinlamp/session/files/whole_file.hpp"
#include "twinlamp/session/text/scanning.hpp"

namespace twinlamp::testing {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view nginx_settings = R"(
load_module /usr/lib/nginx/modules/ngx_http_dav_ext_module.so;
daemon off; master_process off; pid nginx.pid;
events {{}}
http {{
  access_log off; client_max_body_size 0; absolute_redirect off;
  client_body_temp_path tmp; proxy_temp_path tmp; fastcgi_temp_path tmp; uwsgi_temp_path tmp;
  scgi_temp_path tmp;
  server {{
    listen 127.0.0.1:{0} reuseport;
    root files;
    auth_basic saves; auth_basic_user_file passwords;
    dav_methods PUT DELETE MKCOL; dav_ext_methods PROPFIND;
    set $wish $request_method;
    if (-f $document_root/../full) {{ set $wish full-$wish; }}
    if ($wish = full-PUT) {{ return 507; }}
    location /moved/ {{ return 301 /My%20S%C3%A4v%C3%A9s/; }}
    location /elsewhere/ {{ return 307 {1}/; }}
  }}
}})";

sockaddr_in loopback(int port) {
  return {.sin_family = AF_INET,
          .sin_port = htons(static_cast<std::uint16_t>(port)),
          .sin_addr = {htonl(INADDR_LOOPBACK)}};
}

/// On a free port, which nginx may share.
int bound_socket() {
  const int bound = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
  const sockaddr_in address = loopback(0);
  if (bind(bound, reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0) {
    throw std::runtime_error("there is no free port");
  }
  const int on = 1;
  setsockopt(bound, SOL_SOCKET, SO_REUSEPORT, &on, sizeof on);
  return bound;
}

int port_of(int bound) {
  sockaddr_in address{};
  socklen_t size = sizeof address;
  getsockname(bound, reinterpret_cast<sockaddr*>(&address), &size);
  return ntohs(address.sin_port);
}

/// Negative if it is refused.
int connect_to(int port) {
  const int connection = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
  const sockaddr_in address = loopback(port);
  if (connect(connection, reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0) {
    return connection;
  }
  close(connection);
  return -1;
}

void await_start(const fs::path& log, const std::function<bool()>& has_started) {
  for (int tries = 0; !has_started(); ++tries) {
    if (tries == 6000) throw std::runtime_error("the server did not start: " + read_file(log));
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
}

pid_t parent_of(const fs::path& process) {
  std::string status;
  std::getline(std::ifstream(process / "stat"), status);
  // The name in brackets is followed by a letter for the state, and then the parent.
  const std::size_t end_of_name = status.rfind(')');
  return end_of_name == std::string::npos ? 0 : std::stoi(status.substr(end_of_name + 4));
}

}  // namespace

WebDavServer::WebDavServer(ServerKind kind, const std::string& other_server)
    : kind_(kind), listener_(bound_socket()) {
  prctl(PR_SET_CHILD_SUBREAPER, 1);  // A sync that outlives its Twinlamp becomes our child.
  fs::create_directory(scratch_.path() / "files");
  kind == ServerKind::rclone ? start_rclone() : start_nginx(other_server);
  listen(listener_, 16);
  relay_ = std::thread([this] { relay_all(); });
}

WebDavServer::~WebDavServer() {
  held_ = false;
  kill(process_, SIGKILL);
  waitpid(process_, nullptr, 0);
  shutdown(listener_, SHUT_RDWR);
  relay_.join();
  close(listener_);
}

void WebDavServer::start(std::vector<std::string> words) {
  const fs::path log = scratch_.write("log", "");
  const std::vector<char*> arguments = pointers(words);
  if ((process_ = fork()) != 0) return;
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  dup2(open(log.c_str(), O_WRONLY), STDERR_FILENO);
  dup2(STDERR_FILENO, STDOUT_FILENO);
  execvp(arguments[0], arguments.data());
  _exit(127);
}

void WebDavServer::start_rclone() {
  start({"rclone", "serve", "webdav", scratch_.path() / "files", "--addr=127.0.0.1:0",
         "--config=/dev/null", "--dir-cache-time=0s", fmt::format("--user={}", user),
         fmt::format("--pass={}", password)});
  await_start(scratch_.path() / "log", [this] {
    constexpr std::string_view host = "http://127.0.0.1:";
    const std::string log = read_file(scratch_.path() / "log");
    if (log.find(host) == std::string::npos || !log.ends_with('\n')) return false;
    server_port_ = std::stoi(log.substr(log.find(host) + host.size()));
    return true;
  });
}

void WebDavServer::start_nginx(const std::string& other_server) {
  const int reserved = bound_socket();
  server_port_ = port_of(reserved);
  scratch_.write("passwords", fmt::format("{}:{{PLAIN}}{}\n", user, password));
  start({"/usr/sbin/nginx", "-e", "stderr", "-p", scratch_.path(), "-c",
         scratch_.write("nginx.conf", fmt::format(nginx_settings, server_port_, other_server))});
  await_start(scratch_.path() / "log", [this] { return close(connect_to(server_port_)) == 0; });
  close(reserved);
}

std::string WebDavServer::origin() const {
  return fmt::format("http://127.0.0.1:{}", port_of(listener_));
}

fs::path WebDavServer::folder() const { return scratch_.path() / "files/My Sävés/twinlamp-saves"; }

std::vector<fs::path> WebDavServer::files(std::string_view part) const {
  std::vector<fs::path> found = paths_in(folder());
  std::erase_if(found, [&](const fs::path& file) {
    return file.filename().string().find(part) == std::string::npos;
  });
  return found;
}

// nginx answers as a server with a quota does. rclone's writes really fail, after a few bytes.
void WebDavServer::set_full(bool full) {
  if (kind_ == ServerKind::nginx) {
    full ? void(scratch_.write("full", "")) : void(fs::remove(scratch_.path() / "full"));
    return;
  }
  rlimit limit{};
  getrlimit(RLIMIT_FSIZE, &limit);
  if (full) limit.rlim_cur = 64;
  prlimit(process_, RLIMIT_FSIZE, &limit, nullptr);
}

void WebDavServer::await_background_syncs() const {
  for (const fs::path& process : paths_in("/proc")) {
    const auto id = whole_number<pid_t>(process.filename().string());
    // Each has a session of its own, which no server has.
    if (id && parent_of(process) == getpid() && getsid(*id) != getsid(0)) waitpid(*id, nullptr, 0);
  }
}

void WebDavServer::relay_all() {
  std::vector<std::thread> connections;
  for (int client = 0; (client = accept4(listener_, nullptr, nullptr, SOCK_CLOEXEC)) >= 0;) {
    connections.emplace_back([this, client] { relay(client); });
  }
  for (std::thread& connection : connections) connection.join();
}

void WebDavServer::relay(int client) {
  while (held_) std::this_thread::sleep_for(std::chrono::milliseconds(10));
  const int server = connect_to(server_port_);
  std::array ends{pollfd{client, POLLIN, 0}, pollfd{server, POLLIN, 0}};
  const int on = 1;
  for (const pollfd& end : ends) setsockopt(end.fd, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
  std::array<char, 1 << 14> block;
  for (long left = cut_after_; server >= 0 && left != 0;) {
    poll(ends.data(), ends.size(), -1);
    const bool from_client = ends[0].revents != 0;
    long count = read(from_client ? client : server, block.data(), block.size());
    if (count <= 0) break;
    if (from_client && left > 0) left -= count = std::min(count, left);
    const std::string_view bytes(block.data(), count);
    if (from_client && bytes.find(" HTTP/1.1\r\n") != bytes.npos) ++requests_;
    send(from_client ? server : client, bytes.data(), bytes.size(), MSG_NOSIGNAL);
  }
  close(server);
  close(client);
}

}  // namespace twinlamp::testing
