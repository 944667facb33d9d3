#include <string>

#include <catch2/catch.hpp>
#include <fmt/core.h>

#include "support/paths.hpp"
#include "support/process.hpp"
#include "twinlamp/frontends/json/server.hpp"

namespace twinlamp::testing {
namespace {

using Catch::Contains;

class Client {
 public:
  /// `fields` are JSON, with single quotes for double ones.
  std::string ask(std::string_view op, std::string fields) {
    std::ranges::replace(fields, '\'', '"');
    return raw(fmt::format(R"({{"op": "{}", {}}})", op, fields));
  }
  std::string raw(std::string_view request) {
    std::string reply;
    server_.answer(request, reply);
    return reply;
  }
  std::string open(std::string_view path, std::string_view more = ", 'seed': 1") {
    return ask("open", fmt::format("'cartridge': '{}'{}", path, more));
  }
  std::string line(std::string_view text, int session = 1) {
    return ask("line", fmt::format("'session': {}, 'text': '{}'", session, text));
  }

 private:
  frontends::Server server_;
};

TEST_CASE("the seed that open reports repeats the game") {
  Client client;
  const std::string opened = client.open(probe_story(), ", 'id': 'x'");
  REQUIRE_THAT(opened, Catch::StartsWith(R"({"id":"x","ok":true,"session":1,"seed":)"));
  client.open(probe_story(),
              fmt::format(", 'seed': {}", std::stoul(opened.substr(opened.find("seed") + 6))));
  for (int turn = 0; turn < 5; ++turn) CHECK(client.line("roll", 1) == client.line("roll", 2));
}

TEST_CASE("a fork and a restored snapshot have the original's future, and go their own ways") {
  Client client;
  client.open(probe_story());
  client.line("count");
  const std::string hash = client.ask("hash", "'session': 1");
  CHECK_THAT(client.ask("snapshot", "'session': 1"), Contains(R"("snapshot":1)"));
  CHECK_THAT(client.ask("fork", "'session': 1"), Contains(R"("session":2)"));
  const std::string roll = client.line("roll");
  CHECK(client.ask("hash", "'session': 1") != hash);
  CHECK(client.ask("hash", "'session': 2") == hash);
  CHECK(client.line("roll", 2) == roll);
  client.ask("restore", "'session': 1, 'snapshot': 1");
  CHECK(client.ask("hash", "'session': 1") == hash);
  CHECK(client.line("roll") == roll);
}

TEST_CASE("keys, timeouts and files can be sent, and the upper window read") {
  Client client;
  client.open(probe_story());
  CHECK_THAT(client.line("key"), Contains(R"("waiting":"key")"));
  CHECK_THAT(client.ask("key", "'session': 1, 'key': 'down'"), Contains("Key 130."));
  CHECK_THAT(client.line("timer"), Contains(R"("timeout_ms":1000)"));
  CHECK_THAT(client.ask("timeout", "'session': 1"), Contains("Ring."));
  client.line("save");
  CHECK_THAT(client.ask("file", "'session': 1, 'name': 'slot'"), Contains("Save 1."));
  client.line("top");
  CHECK_THAT(client.ask("status", "'session': 1"), Contains(R"("window":["Count 0"])"));
}

TEST_CASE("a game that runs past its steps can be restored") {
  Client client;
  client.open(probe_story(), ", 'max_steps': 10000");
  client.ask("snapshot", "'session': 1");
  CHECK_THAT(client.line("loop"), Contains(R"("fault":"ran past)"));
  client.ask("restore", "'session': 1, 'snapshot': 1");
  CHECK_THAT(client.line("count"), Contains(R"("text":"1\n)"));
}

TEST_CASE("a bad request gets an error and harms nothing") {
  Client client;
  client.open(probe_story());
  client.open(tutorial_story());
  client.ask("snapshot", "'session': 2");
  client.ask("close", "'session': 2");
  const std::string hash = client.ask("hash", "'session': 1");
  for (const std::string& reply :
       {client.raw("{"), client.raw("7"), client.raw("{}"), client.raw(std::string(100'000, '[')),
        client.ask("dance", "'session': 1"), client.line("count", 2), client.line("a\\nb"),
        client.ask("line", "'session': -1, 'text': 'x'"),
        client.ask("line", "'session': 1, 'text': 3"),
        client.ask("line", "'session': 1, 'text': 'x', 'txet': 'x'"),
        client.ask("key", "'session': 1, 'key': 'a'"), client.ask("file", "'session': 1"),
        client.ask("restore", "'session': 1, 'snapshot': 1"), client.ask("forget", "'snapshot': 9"),
        client.open("missing.z5")}) {
    CHECK_THAT(reply, Catch::StartsWith(R"({"ok":false,"error":")"));
  }
  CHECK(client.ask("hash", "'session': 1") == hash);
}

TEST_CASE("serve gives one reply to each line, even one that cannot be read") {
  const Outcome outcome =
      run_twinlamp({"serve"}, "caf\xE9\n" + std::string(3 << 20, 'x') + "\r\n\n{\"id\": 5}");
  CHECK(outcome.exit_code == 0);
  CHECK(std::ranges::count(outcome.output, '\n') == 3);
  CHECK_THAT(outcome.output, Contains("UTF-8") && Contains("1 MB") && Contains(R"({"id":5,)"));
}

TEST_CASE("serve tells a game's words, its objects, and the commands that change its world") {
  Client client;
  client.open(tutorial_story());
  client.line("north");
  client.line("west");
  const std::string hash = client.ask("hash", "'session': 1");
  CHECK_THAT(client.ask("vocabulary", "'session': 1"),
             Contains(R"("take")") && Contains(R"("torch")"));
  CHECK_THAT(client.ask("objects", "'session': 1"), Contains(R"("name":"torch")"));
  CHECK_THAT(client.ask("commands", "'session': 1"),
             Contains(R"("east")") && Contains(R"("take torch")") && Contains(R"("open tin")") &&
                 !Contains(R"("north")") && !Contains("get torch"));
  CHECK(client.ask("hash", "'session': 1") == hash);
}

}  // namespace
}  // namespace twinlamp::testing
