// Loose phrasing, against a mock chat server of the test's own on loopback.
#include <mutex>
#include <thread>

#include <arpa/inet.h>
#include <catch2/catch.hpp>
#include <fmt/core.h>
#include <sys/socket.h>
#include <unistd.h>

#include "support/paths.hpp"
#include "support/process.hpp"
#include "support/terminal.hpp"
#include "twinlamp/session/files/whole_file.hpp"

namespace twinlamp::testing {
namespace {

using Catch::Contains;

struct Canned {
  int status = 200;     ///< 0 never answers.
  std::string content;  ///< As it stands inside a JSON string.
};

/// Gives its answers in turn, and then the last one again and again.
class MockServer {
 public:
  explicit MockServer(std::vector<Canned> answers) : answers_(std::move(answers)) {
    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    REQUIRE(bind(listener_, reinterpret_cast<sockaddr*>(&address), size) == 0);
    REQUIRE(listen(listener_, 8) == 0);
    getsockname(listener_, reinterpret_cast<sockaddr*>(&address), &size);
    url = fmt::format("http://127.0.0.1:{}", ntohs(address.sin_port));
    thread_ = std::thread([this] { serve(); });
  }

  ~MockServer() {
    shutdown(listener_, SHUT_RDWR);
    thread_.join();
    close(listener_);
  }

  std::vector<std::string> requests() {
    const std::lock_guard lock(mutex_);
    return requests_;
  }

  std::string url;

 private:
  void serve() {
    std::vector<int> clients;
    for (int client = 0; (client = accept4(listener_, nullptr, nullptr, SOCK_CLOEXEC)) >= 0;) {
      std::string request;
      for (char byte = 0;
           !request.ends_with("\"temperature\":0}") && read(client, &byte, 1) == 1;) {
        request += byte;
      }
      const Canned& answer = answers_[std::min(clients.size(), answers_.size() - 1)];
      clients.push_back(client);
      const std::lock_guard lock(mutex_);
      requests_.push_back(request);
      const std::string body =
          R"({"choices": [{"message": {"content": ")" + answer.content + "\"}}]}";
      const std::string response = fmt::format("HTTP/1.1 {} X\r\nContent-Length: {}\r\n\r\n{}",
                                               answer.status, body.size(), body);
      if (answer.status != 0) send(client, response.data(), response.size(), MSG_NOSIGNAL);
    }
    for (const int client : clients) close(client);
  }

  std::vector<Canned> answers_;
  int listener_ = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
  std::mutex mutex_;
  std::vector<std::string> requests_;
  std::thread thread_;
};

Canned examine_dinghy() {
  return {200, R"(Certainly! ```{\"verb\": \"Examine\", \"noun\": \"dinghy\"}```)"};
}

std::string play(const MockServer& server, const std::string& input,
                 const std::string& cartridge = "tutorial-z") {
  return run_twinlamp({cartridge, "--endpoint", server.url, "--model", "a", "--model", "b"}, input)
      .output;
}

TEST_CASE("a miss is retried as the command that the model chose, from words already seen") {
  const std::string cartridge = GENERATE("tutorial-z", "tutorial");
  MockServer server({examine_dinghy()});
  const std::string told = play(server, "west\nogle yon vessel\n", cartridge);
  const std::string direct = run_twinlamp({cartridge}, "west\nexamine dinghy\n").output;
  CHECK_THAT(told, Contains("[Taken as: examine dinghy]\n") && !Contains("Certainly"));
  CHECK(told.substr(told.rfind("]\n") + 1) ==
        direct.substr(direct.rfind(">\n", direct.size() - 4) + 1));
  REQUIRE(server.requests().size() == 1);
  CHECK_THAT(server.requests()[0], Contains("POST /v1/chat/completions") &&
                                       Contains("ogle yon vessel") && !Contains("biscuit") &&
                                       !Contains("restart"));
}

TEST_CASE("an answer that is not made of the words offered leaves the literal reply") {
  MockServer server(
      {{200, GENERATE(R"({\"verb\": \"quit\"})", R"({\"verb\": \"/restart\"})",
                      R"({\"verb\": \"take\", \"noun\": \"biscuit\"})",
                      R"({\"verb\": \"look. restart\"})", R"({\"verb\": 7})", "SECRET", "\"")}});
  CHECK_THAT(play(server, "ogle\n"),
             Contains("[Loose phrasing: the model's answer could not be used.]") &&
                 !Contains("Taken as") && !Contains("SECRET"));
}

TEST_CASE("the next model is tried after some failures, and not after others") {
  const auto [status, goes_on] = GENERATE(table<int, bool>({{404, true},
                                                            {429, true},
                                                            {503, true},
                                                            {0, true},
                                                            {400, false},
                                                            {401, false},
                                                            {403, false}}));
  MockServer server({{status}, examine_dinghy()});
  CHECK_THAT(play(server, "west\nogle\n"),
             Contains(goes_on ? "Taken as" : fmt::format("the server answered {}", status)));
  CHECK(server.requests().size() == (goes_on ? 2U : 1U));
  CHECK_THAT(server.requests().back(), Contains(goes_on ? R"("model":"b")" : R"("model":"a")"));
}

TEST_CASE("hits, answers to questions and long lines are never sent, nor over 30 a minute") {
  MockServer server({{200, "{}"}});
  play(server, "north\nopen\nogle\nquit\nperhaps\nno\n" + std::string(201, 'z') + "\n");
  CHECK(server.requests().empty());
  std::string misses;
  for (int i = 0; i < 32; ++i) misses += "ogle\n";
  CHECK_THAT(play(server, misses), Contains("too many requests"));
  CHECK(server.requests().size() == 30);
}

TEST_CASE("Escape cancels the request, whose key comes from the environment and is not stored") {
  MockServer server({Canned{0}});
  const ScratchFolder home;
  Terminal terminal({{"tutorial-z", "--endpoint", server.url},
                     home.path(),
                     {"TWINLAMP_API_KEY=sesame"},
                     {80, 60}});
  terminal.await_line(">");
  terminal.enter("ogle");
  terminal.await("Esc cancels");
  terminal.await([&] { return !server.requests().empty(); }, "the request");
  terminal.type(sent::escape);
  terminal.await(">ogle\n");
  terminal.enter("/quit");
  CHECK(terminal.finish() == 0);
  CHECK_THAT(terminal.output(), !Contains("took too long") && !Contains("sesame"));
  CHECK_THAT(server.requests()[0], Contains("Authorization: Bearer sesame\r\n"));
  for (const auto& entry : std::filesystem::recursive_directory_iterator(home.path())) {
    if (entry.is_regular_file()) CHECK_THAT(read_file(entry), !Contains("sesame"));
  }
}

}  // namespace
}  // namespace twinlamp::testing
