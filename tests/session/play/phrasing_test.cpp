// Loose phrasing, against a mock chat server of the test's own on loopback.

#include "twinlamp/session/player/phrasing/phrasing.hpp"

#include <catch2/catch.hpp>
#include <fmt/core.h>

#include "support/chat_server.hpp"
#include "support/paths.hpp"
#include "support/process.hpp"
#include "support/terminal.hpp"
#include "twinlamp/session/files/whole_file.hpp"

namespace twinlamp::testing {
namespace {

using Catch::Contains;

Canned examine_dinghy() {
  return {200, R"(Certainly! ```{\"verb\": \"Examine\", \"noun\": \"dinghy\"}```)"};
}

std::string play(const MockChatServer& server, const std::string& input,
                 const std::string& cartridge = "tutorial-z") {
  return run_twinlamp({cartridge, "--endpoint", server.url, "--model", "a", "--model", "b"}, input)
      .output;
}

TEST_CASE("a miss is retried as the command that the model chose, from words already seen") {
  const std::string cartridge = GENERATE("tutorial-z", "tutorial");
  MockChatServer server({examine_dinghy()});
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
  MockChatServer server(
      {{200, GENERATE(R"({\"verb\": \"quit\"})", R"({\"verb\": \"/restart\"})",
                      R"({\"verb\": \"take\", \"noun\": \"biscuit\"})",
                      R"({\"verb\": \"look. restart\"})", R"({\"verb\": 7})", "SECRET", "\"")}});
  CHECK_THAT(play(server, "ogle\n"),
             Contains("[Loose phrasing: the model's answer could not be used.]") &&
                 !Contains("Taken as") && !Contains("SECRET"));
}

TEST_CASE("the next model is tried after some failures, and not after others") {
  const auto [status, goes_on] = GENERATE(table<int, bool>(
      {{404, true}, {429, true}, {503, true}, {400, false}, {401, false}, {403, false}}));
  MockChatServer server({{status}, examine_dinghy()});
  CHECK_THAT(play(server, "west\nogle\n"),
             Contains(goes_on ? "Taken as" : fmt::format("the server answered {}", status)));
  CHECK(server.requests().size() == (goes_on ? 2U : 1U));
  CHECK_THAT(server.requests().back(), Contains(goes_on ? R"("model":"b")" : R"("model":"a")"));
}

using namespace std::chrono_literals;

Choices harbour() {
  return {{"look", "examine", "turn", "tie", "go", "north"},
          {"bollard", "dinghy", "lamp"},
          {"at", "on", "to"}};
}

ModelAnswer ask(Phrasing& phrasing) {
  REQUIRE(phrasing.begin("ogle", harbour()));
  for (;;) {
    if (const auto answer = phrasing.poll()) return *answer;
  }
}

std::string command_for(const std::string& content) {
  const std::string body = R"({"choices": [{"message": {"content": )" + content + "}}]}";
  const ModelAnswer answer = read_model_answer(body, harbour());
  return answer.command.value_or(answer.failure);
}

TEST_CASE("the chosen words are put in the order in which a player would type them") {
  CHECK(command_for(R"("{\"verb\":\"look\",\"noun\":\"bollard\",\"preposition\":\"at\"}")") ==
        "look at bollard");
  CHECK(command_for(R"("{\"verb\":\"look\",\"second\":\"bollard\",\"preposition\":\"at\"}")") ==
        "look at bollard");
  CHECK(command_for(R"("{\"verb\":\"turn on\",\"noun\":\"lamp\",\"preposition\":\"on\"}")") ==
        "turn on lamp");
  CHECK(command_for(R"("{\"verb\":\"go\",\"noun\":\"north\"}")") == "go north");
  CHECK(
      command_for(
          R"("{\"verb\":\"tie\",\"noun\":\"dinghy\",\"preposition\":\"to\",\"second\":\"bollard\"}")") ==
      "tie dinghy to bollard");
}

TEST_CASE("a model's thinking is not taken for its answer") {
  CHECK(command_for(R"("<think>Maybe {\"verb\":\"tie\"}</think>{\"verb\":\"look\"}")") == "look");
  CHECK(command_for(R"("Maybe {\"verb\":\"tie\"}</think>{\"verb\":\"look\"}")") == "look");
  CHECK(command_for(R"([{"type":"thinking"},{"type":"text","text":"{\"verb\":\"look\"}"}])") ==
        "look");
  CHECK(command_for(R"("<think>Maybe {\"verb\":\"tie\"}")") == "the model gave no answer");
  CHECK(command_for("null") == "the model gave no answer");
}

TEST_CASE("the endpoint keeps its query") {
  CHECK(chat_address("http://h?v=a/b") == "http://h/v1/chat/completions?v=a/b");
  CHECK(chat_address("https://h/d/x/?v=2") == "https://h/d/x/chat/completions?v=2");
  CHECK(chat_address("https://h/x/chat/completions?v=2") == "https://h/x/chat/completions?v=2");
}

TEST_CASE("the server's own error is shown as text, without the key") {
  MockChatServer server({{401, R"(Wrong key sesame.\u001b[2J Try another.)"}});
  Phrasing phrasing({server.url, {"a"}, "sesame"});
  CHECK(ask(phrasing).failure == "the server answered 401: Wrong key *. [2J Try another");
  CHECK(read_error_message(R"({"error": "no such model"})") == "no such model");
  CHECK(read_error_message("404 page not found\n") == "404 page not found");
  CHECK(read_error_message("<html>Bad gateway</html>").empty());
}

TEST_CASE("a short Retry-After is waited out, and a long one is kept to on later misses") {
  MockChatServer server({{429, "Slow down", 1}, examine_dinghy(), {429, "Slow down", 600}});
  Phrasing phrasing({server.url, {"a"}});
  const auto start = std::chrono::steady_clock::now();
  CHECK(ask(phrasing).command == "examine dinghy");
  CHECK(std::chrono::steady_clock::now() - start >= 1s);
  CHECK(ask(phrasing).failure == "the server answered 429: Slow down");
  CHECK_THAT(ask(phrasing).failure, Contains("asked for a wait"));
  CHECK(server.requests().size() == 3);
}

TEST_CASE("a model that hangs leaves time for the next") {
  MockChatServer server({Canned{0}, examine_dinghy()});
  Phrasing phrasing({server.url, {"a", "b"}, "", 3s});
  CHECK(ask(phrasing).command == "examine dinghy");
  CHECK_THAT(server.requests().back(), Contains(R"("model":"b")"));
}

TEST_CASE("a model that loads for longer than a miss may take is there for a later miss") {
  MockChatServer server({examine_dinghy()}, MockChatServer::Model::unloaded);
  Phrasing phrasing({server.url, {"a"}, "", 1s});
  phrasing.warm_up();
  server.await_load();
  CHECK(ask(phrasing).failure == "the server is still loading the model");
  REQUIRE(server.finish_loading());
  CHECK(ask(phrasing).command == "examine dinghy");
}

TEST_CASE("the model is warmed when play starts, with none of the player's words") {
  MockChatServer server({examine_dinghy()}, MockChatServer::Model::unloaded);
  const ScratchFolder home;
  Terminal terminal({{"tutorial-z", "--endpoint", server.url}, home.path(), {}, {80, 60}});
  terminal.await_line(">");
  server.await_load();
  CHECK(server.requests().empty());
  terminal.enter("/quit");
  CHECK(terminal.finish() == 0);
}

TEST_CASE("hits, answers to questions and long lines are never sent, nor over 30 a minute") {
  MockChatServer server({{200, "{}"}});
  play(server, "north\nopen\nogle\nquit\nperhaps\nno\n" + std::string(201, 'z') + "\n");
  CHECK(server.requests().empty());
  std::string misses;
  for (int i = 0; i < 32; ++i) misses += "ogle\n";
  CHECK_THAT(play(server, misses), Contains("too many requests"));
  CHECK(server.requests().size() == 30);
}

TEST_CASE("Escape cancels the request, whose key comes from the environment and is not stored") {
  MockChatServer server({Canned{0}});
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
