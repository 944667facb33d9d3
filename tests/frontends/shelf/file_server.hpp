// A web server on loopback that gives a fixed answer for each file's name.
#pragma once

#include <atomic>
#include <map>
#include <stdexcept>
#include <string>
#include <thread>
#include <utility>
#include <vector>

#include <arpa/inet.h>
#include <fmt/core.h>
#include <sys/socket.h>
#include <unistd.h>

namespace twinlamp::testing {

class FileServer {
 public:
  static std::string file(const std::string& bytes) {
    return fmt::format("HTTP/1.1 200 OK\r\nConnection: close\r\nContent-Length: {}\r\n\r\n{}",
                       bytes.size(), bytes);
  }
  static std::string redirect(const std::string& to) {
    return fmt::format(
        "HTTP/1.1 302 Found\r\nConnection: close\r\nLocation: {}\r\nContent-Length: 0\r\n\r\n", to);
  }

  /// The answers go by the last part of the path. An empty one is never sent.
  explicit FileServer(std::map<std::string, std::string> answers) : answers_(std::move(answers)) {
    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    if (bind(listener_, reinterpret_cast<sockaddr*>(&address), size) != 0 ||
        listen(listener_, 8) != 0)
      throw std::runtime_error("the file server cannot listen");
    getsockname(listener_, reinterpret_cast<sockaddr*>(&address), &size);
    url = fmt::format("http://127.0.0.1:{}/", ntohs(address.sin_port));
    thread_ = std::thread([this] { serve(); });
  }
  ~FileServer() {
    shutdown(listener_, SHUT_RDWR);
    thread_.join();
    close(listener_);
  }
  FileServer(const FileServer&) = delete;
  FileServer& operator=(const FileServer&) = delete;

  std::string url;
  std::atomic<int> requests = 0;

 private:
  void serve() {
    std::vector<int> kept_waiting;
    for (int client = 0; (client = accept4(listener_, nullptr, nullptr, SOCK_CLOEXEC)) >= 0;) {
      std::string request;
      for (char byte = 0; !request.ends_with("\r\n\r\n") && read(client, &byte, 1) == 1;)
        request += byte;
      ++requests;
      const std::string path = request.substr(0, request.find_first_of(" ?", 4));
      const auto found = answers_.find(path.substr(path.rfind('/') + 1));
      const std::string answer =
          found != answers_.end() ? found->second : "HTTP/1.1 404 No\r\nConnection: close\r\n\r\n";
      send(client, answer.data(), answer.size(), MSG_NOSIGNAL);
      answer.empty() ? kept_waiting.push_back(client) : void(close(client));
    }
    for (const int client : kept_waiting) close(client);
  }

  std::map<std::string, std::string> answers_;
  int listener_ = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
  std::thread thread_;
};

}  // namespace twinlamp::testing
