#include "twinlamp/frontends/json/server.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <optional>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "twinlamp/frontends/json/numbered.hpp"
#include "twinlamp/frontends/json/reply_json.hpp"
#include "twinlamp/frontends/json/request.hpp"
#include "twinlamp/session/cartridges/loading.hpp"
#include "twinlamp/session/player/shelf/finding.hpp"
#include "twinlamp/session/transcripts/commands/valid_commands.hpp"
#include "twinlamp/session/transcripts/describing.hpp"
#include "twinlamp/session/transcripts/key_names.hpp"
#include "twinlamp/session/transcripts/script_player.hpp"

namespace twinlamp::frontends {
namespace {

constexpr std::size_t most_sessions = 10'000;
constexpr std::size_t most_snapshots = 1'000'000;
constexpr int largest_screen = 255;

/// A cartridge's name, its language, and the story that it borrows from.
using Source = std::array<std::string, 3>;

void add_position(JsonWriter& reply, const ScriptPlayer& player) {
  const Status status = player.session().status();
  add_status(reply, status);
  reply.add_text("waiting", waiting_for(player.wait()));
  if (!status.rule_failure.empty()) reply.add_text("rule_failed", status.rule_failure);
}

}  // namespace

struct Loaded {
  std::shared_ptr<const Cartridge> cartridge;
  std::optional<ValidCommands> made;

  const ValidCommands& valid_commands() { return made ? *made : made.emplace(cartridge); }
};

struct ServedGame {
  ServedGame(std::shared_ptr<Loaded> game, const PlayerOptions& chosen)
      : loaded(std::move(game)), options(chosen), player(*loaded->cartridge, options) {}

  std::shared_ptr<Loaded> loaded;
  PlayerOptions options;
  ScriptPlayer player;

  ScriptPlayer::Checkpoint checkpoint() const {
    if (player.fault()) throw BadInput("the game has faulted, and can only be restored");
    return player.checkpoint();
  }
};

namespace {

void add_turn(JsonWriter& reply, const Reply& turn, const ServedGame& game) {
  add_reply(reply, turn, game.player.session().status(), *game.loaded->cartridge);
  if (const int timeout = timeout_of(turn.wait)) reply.add_number("timeout_ms", timeout);
  if (turn.find<Missed>()) reply.add_flag("missed", true);
  if (turn.find<Death>()) reply.add_flag("died", true);
  if (const auto* ending = turn.find<Ending>())
    reply.add_value("ending", {{"id", ending->id}, {"won", ending->won}});
  if (const auto* refused = turn.find<FileRefused>())
    reply.add_text("file_refused", refused->reason);
}

}  // namespace

class Server::Operations {
 public:
  void perform(const Request& request, JsonWriter& reply) {
    static constexpr std::array table{
        Operation{"line", "session text", &Operations::line},
        Operation{"key", "session key column row", &Operations::key},
        Operation{"timeout", "session text", &Operations::timeout},
        Operation{"file", "session name", &Operations::file},
        Operation{"snapshot", "session", &Operations::snapshot},
        Operation{"restore", "session snapshot", &Operations::restore},
        Operation{"forget", "snapshot", &Operations::forget},
        Operation{"open", "cartridge seed max_steps width language story", &Operations::open},
        Operation{"fork", "session", &Operations::fork},
        Operation{"close", "session", &Operations::close},
        Operation{"status", "session", &Operations::status},
        Operation{"vocabulary", "session", &Operations::vocabulary},
        Operation{"objects", "session", &Operations::objects},
        Operation{"hash", "session", &Operations::hash},
        Operation{"commands", "session", &Operations::commands},
    };
    const auto operation = std::ranges::find(table, request.text("op"), &Operation::name);
    if (operation == table.end()) {
      std::string names;
      for (const Operation& known : table) names += fmt::format(" {}", known.name);
      throw BadInput(fmt::format("\"{}\" is not an op; they are:{}", request.text("op"), names));
    }
    request.allow_only(operation->fields);
    (this->*operation->perform)(request, reply);
  }

 private:
  struct Operation {
    std::string_view name;
    std::string_view fields;
    void (Operations::*perform)(const Request&, JsonWriter&);
  };

  ScriptPlayer& player(const Request& request) { return games_.at(request).player; }

  std::shared_ptr<Loaded> load(const Request& request) {
    LoadOptions options{.story = {.search = search_shelf}};
    if (request.has("language")) options.language = request.text("language");
    if (request.has("story")) options.story.given = request.text("story");
    const std::string& name = request.text("cartridge");
    const Source source{name, options.language, options.story.given.value_or("")};
    if (const auto known = loaded_.find(source);
        known != loaded_.end() && !known->second.expired()) {
      return known->second.lock();
    }
    auto loaded = std::make_shared<Loaded>(Loaded{load_cartridge(find_cartridge(name), options)});
    loaded_[source] = loaded;
    return loaded;
  }

  void open(const Request& request, JsonWriter& reply) {
    PlayerOptions options;
    // A seed is always given to the session, so that the one reported repeats the whole game.
    const auto seed = request.optional_number("seed", 0, UINT32_MAX);
    options.session.seed =
        seed ? static_cast<std::uint32_t>(*seed) : Dice(std::nullopt).state().bits;
    options.max_steps =
        request.optional_number("max_steps", 1, UINT64_MAX).value_or(default_max_steps);
    if (const auto width = request.optional_number("width", 1, largest_screen)) {
      options.session.screen.columns = static_cast<int>(*width);
    }
    ServedGame game{load(request), options};
    const Reply opening = game.player.start();
    const ServedGame& added = games_.add(std::move(game), reply);
    const CartridgeLabel& label = added.loaded->cartridge->label();
    reply.add_number("seed", *options.session.seed);
    reply.add_text("title", label.title);
    reply.add_text("kind", label.kind);
    add_turn(reply, opening, added);
  }

  void line(const Request& request, JsonWriter& reply) {
    ServedGame& served = games_.at(request);
    ScriptPlayer& game = served.player;
    const std::string& text = request.text("text");
    if (std::ranges::any_of(text, [](char c) { return c == '\r' || c == '\n'; })) {
      throw BadInput("\"text\" must be one line");
    }
    const bool awaited = std::holds_alternative<LineWait>(game.wait());
    add_turn(reply, awaited ? game.play({text}) : game.send(Line{text}), served);
  }

  void key(const Request& request, JsonWriter& reply) {
    ScriptPlayer& game = player(request);
    const auto coordinate = [&](const char* field) {
      return static_cast<int>(request.optional_number(field, 0, largest_screen).value_or(0));
    };
    const std::string& name = request.text("key");
    const KeyPress press{name == "click" ? Key::click : key_named(name),
                         {coordinate("column"), coordinate("row")}};
    add_turn(reply, ends_line(game.wait(), press.key) ? game.play({"", press}) : game.send(press),
             games_.at(request));
  }

  void timeout(const Request& request, JsonWriter& reply) {
    ScriptPlayer& game = player(request);
    add_turn(reply, game.send(Timeout{request.has("text") ? request.text("text") : ""}),
             games_.at(request));
  }

  void file(const Request& request, JsonWriter& reply) {
    ScriptPlayer& game = player(request);
    if (!std::holds_alternative<FileWait>(game.wait())) {
      throw BadInput("the game has not asked for a file");
    }
    add_turn(reply, game.play({request.has("name") ? request.text("name") : ""}),
             games_.at(request));
  }

  void snapshot(const Request& request, JsonWriter& reply) {
    snapshots_.add(games_.at(request).checkpoint(), reply);
  }

  void restore(const Request& request, JsonWriter& reply) {
    ScriptPlayer& game = player(request);
    game.restore(snapshots_.at(request));
    add_position(reply, game);
  }

  void forget(const Request& request, JsonWriter& /*reply*/) { snapshots_.remove(request); }

  void fork(const Request& request, JsonWriter& reply) {
    const ServedGame& original = games_.at(request);
    ServedGame copy{original.loaded, original.options};
    copy.player.restore(original.checkpoint());
    games_.add(std::move(copy), reply);
  }

  void close(const Request& request, JsonWriter& /*reply*/) { games_.remove(request); }

  void status(const Request& request, JsonWriter& reply) {
    add_position(reply, player(request));
    reply.add_value("window", grid_lines(player(request).session().screen()));
  }

  void vocabulary(const Request& request, JsonWriter& reply) {
    const Vocabulary words = games_.at(request).loaded->cartridge->vocabulary();
    reply.add_value("verbs", words.verbs);
    reply.add_value("nouns", words.nouns);
    reply.add_value("directions", words.directions);
    reply.add_value("prepositions", words.prepositions);
  }

  void objects(const Request& request, JsonWriter& reply) {
    Json list = Json::array();
    for (const GameObject& object : player(request).session().objects()) {
      list.push_back({{"number", object.number},
                      {"parent", object.parent},
                      {"name", object.name},
                      {"flags", object.flags}});
    }
    reply.add_value("objects", list);
  }

  void hash(const Request& request, JsonWriter& reply) {
    const ServedGame& game = games_.at(request);
    reply.add_text(
        "hash",
        fmt::format("{:016x}", std::hash<std::string>()(game.checkpoint().snapshot.encode())));
    reply.add_text(
        "world",
        fmt::format("{:016x}", game.loaded->valid_commands().world_hash(game.player.session())));
  }

  void commands(const Request& request, JsonWriter& reply) {
    const ServedGame& game = games_.at(request);
    reply.add_value("commands", game.loaded->valid_commands().find(game.player.session()));
  }

  /// A cartridge is loaded once for as long as any session plays it.
  std::map<Source, std::weak_ptr<Loaded>> loaded_;
  Numbered<ServedGame> games_{"session", most_sessions};
  Numbered<ScriptPlayer::Checkpoint> snapshots_{"snapshot", most_snapshots};
};

Server::Server() : operations_(std::make_unique<Operations>()) {}
Server::~Server() = default;

void Server::answer(std::string_view request, std::string& output) {
  const std::size_t start = output.size();
  std::optional<Request> parsed;
  const auto begin_reply = [&](bool ok) {
    output.resize(start);
    JsonWriter reply(output);
    if (parsed) parsed->add_id(reply);
    reply.add_flag("ok", ok);
    return reply;
  };
  try {
    parsed.emplace(request);
    JsonWriter reply = begin_reply(true);
    operations_->perform(*parsed, reply);
    reply.end_line();
  } catch (const std::exception& error) {
    JsonWriter reply = begin_reply(false);
    reply.add_text("error",
                   dynamic_cast<const std::bad_alloc*>(&error) ? "out of memory" : error.what());
    reply.end_line();
  }
}

void Server::refuse(std::string_view cause, std::string& output) {
  append_json_line(output, {{"ok", false}, {"error", cause}});
}

}  // namespace twinlamp::frontends
