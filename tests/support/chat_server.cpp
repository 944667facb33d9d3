#include "support/chat_server.hpp"

#include <algorithm>
#include <stdexcept>

#include <arpa/inet.h>
#include <fmt/core.h>
#include <sys/socket.h>
#include <unistd.h>

namespace twinlamp::testing {
namespace {

/// Empty if the connection closed first.
std::string read_request(int client) {
  constexpr std::string_view length_header = "Content-Length: ";
  std::string request;
  std::size_t length = std::string::npos;
  for (char byte = 0; request.size() < length;) {
    if (read(client, &byte, 1) != 1) return "";
    request += byte;
    if (length == std::string::npos && request.ends_with("\r\n\r\n")) {
      length = request.size() +
               std::stoul(request.substr(request.find(length_header) + length_header.size()));
    }
  }
  return request;
}

void respond(int client, const Canned& answer) {
  if (answer.status == 0) return;
  const std::string body =
      answer.status == 200 ? R"({"choices": [{"message": {"content": ")" + answer.content + "\"}}]}"
                           : R"({"error": {"message": ")" + answer.content + "\"}}";
  const std::string wait =
      answer.retry_after > 0 ? fmt::format("Retry-After: {}\r\n", answer.retry_after) : "";
  const std::string response = fmt::format("HTTP/1.1 {} X\r\n{}Content-Length: {}\r\n\r\n{}",
                                           answer.status, wait, body.size(), body);
  send(client, response.data(), response.size(), MSG_NOSIGNAL);
}

}  // namespace

MockChatServer::MockChatServer(std::vector<Canned> answers, Model model)
    : answers_(std::move(answers)),
      model_(model),
      listener_(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
  sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
  socklen_t size = sizeof address;
  if (bind(listener_, reinterpret_cast<sockaddr*>(&address), size) != 0 ||
      listen(listener_, 8) != 0) {
    throw std::runtime_error("the mock server cannot listen");
  }
  getsockname(listener_, reinterpret_cast<sockaddr*>(&address), &size);
  url = fmt::format("http://127.0.0.1:{}", ntohs(address.sin_port));
  thread_ = std::thread([this] { serve(); });
}

MockChatServer::~MockChatServer() {
  shutdown(listener_, SHUT_RDWR);
  thread_.join();
  close(listener_);
}

std::vector<std::string> MockChatServer::requests() {
  const std::lock_guard lock(mutex_);
  return requests_;
}

void MockChatServer::await_load() {
  std::unique_lock lock(mutex_);
  if (!loading_started_.wait_for(lock, std::chrono::seconds(30),
                                 [this] { return loading_for_ >= 0; })) {
    throw std::runtime_error("nothing asked for the model");
  }
}

bool MockChatServer::finish_loading() {
  const std::lock_guard lock(mutex_);
  char byte = 0;
  if (recv(loading_for_, &byte, 1, MSG_DONTWAIT | MSG_PEEK) == 0) return false;
  model_ = Model::loaded;
  respond(loading_for_, {200, "{}"});
  return true;
}

Canned MockChatServer::answer_to(const std::string& request) {
  const auto has = [&](std::string_view text) { return request.find(text) != std::string::npos; };
  if (has("\"max_tokens\"") || has("\"temperature\"")) return {400, "Unsupported parameter"};
  if (has("\"max_completion_tokens\"")) return {200, ""};  // It all went on thinking.
  if (has(R"(\"typed\":\"\")")) return {200, "{}"};
  requests_.push_back(request);
  return answers_[std::min(requests_.size(), answers_.size()) - 1];
}

void MockChatServer::serve() {
  std::vector<int> clients;
  for (int client = 0; (client = accept4(listener_, nullptr, nullptr, SOCK_CLOEXEC)) >= 0;) {
    clients.push_back(client);
    const std::string request = read_request(client);
    if (request.empty()) continue;
    const std::lock_guard lock(mutex_);
    const Canned answer = answer_to(request);
    if (model_ == Model::loaded) {
      respond(client, answer);
    } else if (loading_for_ < 0) {
      loading_for_ = client;
      loading_started_.notify_all();
    }
  }
  for (const int client : clients) close(client);
}

}  // namespace twinlamp::testing
