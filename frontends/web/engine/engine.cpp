#include "twinlamp/frontends/web/engine/engine.hpp"

#include <algorithm>
#include <array>
#include <exception>

#include "twinlamp/frontends/web/engine/page_game.hpp"
#include "twinlamp/session/interface/errors.hpp"
#include "twinlamp/session/interface/key_codes.hpp"
#include "twinlamp/session/player/play/meta_commands.hpp"
#include "twinlamp/session/player/saves/summaries.hpp"

namespace twinlamp::frontends::web {
namespace {

struct Exchange {
  PageGame& game;
  const Message& request;
  Message& answer;

  const Json& given(const char* field) const { return request.fields.at(field); }
  Json& give(const char* field) const { return answer.fields[field]; }
};

KeyPress key_press_in(const Exchange& exchange) {
  const Json& key = exchange.given("key");
  KeyPress press{key.contains("code") ? key_with_code(key["code"]).value()
                                      : Key{key.at("character").get<char32_t>()}};
  if (key.contains("at")) {
    press.pointer = exchange.game.screen().origin_of({key["at"].at("column"), key["at"].at("row")});
  }
  return press;
}

// Requests that may change what the page shows.

void show(const Exchange& /*exchange*/) {}

void enter_line(const Exchange& exchange) {
  const bool ended_by_key = exchange.request.fields.contains("key");
  exchange.game.enter({exchange.given("text"), ended_by_key ? key_press_in(exchange) : KeyPress{}});
}

void press_key(const Exchange& exchange) { exchange.game.send(key_press_in(exchange)); }

void pass_time(const Exchange& exchange) {
  exchange.game.send(Timeout{exchange.request.text("typed")});
}

void answer_question(const Exchange& exchange) {
  Play& play = exchange.game.play();
  const Json& text = exchange.given("text");
  if (!play.question()) return;
  play.answer(text.is_null() ? std::nullopt : std::optional(text.get<std::string>()));
}

void interrupt(const Exchange& exchange) {
  if (exchange.game.play().busy()) exchange.game.play().interrupt();
}

void resize(const Exchange& exchange) { exchange.game.screen().resize(exchange.given("room")); }

void read_on(const Exchange& exchange) {
  ScreenPages& pages = exchange.game.screen().pages();
  exchange.given("toEnd") ? pages.skip_to_end() : pages.read_on();
}

void note_silence(const Exchange& exchange) {
  exchange.game.speaker().note_silence(exchange.given("serial"), exchange.given("failed"));
}

void mute(const Exchange& exchange) {
  exchange.game.play().soundtrack().set_muted(exchange.given("muted"));
}

void notify(const Exchange& exchange) { exchange.game.play().notify(exchange.given("text")); }

// Requests that only fetch or store something.

void autosave(const Exchange& exchange) { exchange.game.play().autosave(); }

void save_with_undo(const Exchange& exchange) { exchange.game.play().save_for_leaving(); }

void stop_clock(const Exchange& exchange) { exchange.game.play().game().clock().stop(); }

void complete(const Exchange& exchange) {
  exchange.give("words") = exchange.game.play().completions(exchange.request.text("start"));
}

void give_verbs(const Exchange& exchange) {
  exchange.give("choices") = json_of(exchange.game.play().verbs_for(exchange.given("thing")));
}

void give_earlier(const Exchange& exchange) {
  exchange.give("paragraphs") =
      paragraphs_before(exchange.game.play().game().scrollback(), exchange.given("before"));
}

void give_commands(const Exchange& exchange) {
  exchange.give("commands") = describe_meta_commands();
}

void give_transcript(const Exchange& exchange) {
  exchange.give("text") = text_so_far(exchange.game.play().game().scrollback());
}

void list_stored(const Exchange& exchange) {
  Json& saves = exchange.give("saves") = Json::array();
  for (const auto& [name, progress, lineage] : exchange.game.storage().saves()) {
    saves.push_back({{"name", name},
                     {"room", progress.room},
                     {"score", describe_score(progress)},
                     {"moves", progress.moves},
                     {"time", progress.saved_ms}});
  }
  exchange.give("files") = exchange.game.storage().files();
}

void give_entry(const Exchange& exchange) {
  const std::string* bytes = exchange.game.storage().find(exchange.request.text("key"));
  if (bytes) exchange.give("bytes") = exchange.answer.attach(*bytes);
}

void add_file(const Exchange& exchange) {
  exchange.give("name") = exchange.game.storage().add_file(
      exchange.given("name"), exchange.request.attached(exchange.given("bytes")));
}

void delete_file(const Exchange& exchange) {
  exchange.game.storage().erase("files/" + exchange.request.text("name"));
}

void give_pixels(const Exchange& exchange) {
  const std::optional<Image> image =
      exchange.game.cartridge().picture({exchange.given("number"), exchange.given("palettes")});
  if (!image) return;
  exchange.give("image") = {
      {"width", image->width},
      {"height", image->height},
      {"rgba", exchange.answer.attach(
                   {reinterpret_cast<const char*>(image->rgba.data()), image->rgba.size()})}};
}

/// A world's picture by its name, or with no name the cover.
void give_picture_file(const Exchange& exchange) {
  const Cartridge& cartridge = exchange.game.cartridge();
  const std::string name = exchange.request.text("name");
  const std::optional<PictureId> id =
      name.empty() ? cartridge.cover() : cartridge.illustration(name);
  const std::optional<PictureFile> file = id ? cartridge.picture_file(*id) : std::nullopt;
  if (!file) return;
  exchange.give("file") = {{"type", file->media_type},
                           {"bytes", exchange.answer.attach(file->bytes)}};
}

void give_sound(const Exchange& exchange) {
  const std::optional<SoundFile> file = exchange.game.cartridge().sound(exchange.given("number"));
  if (file) exchange.give("bytes") = exchange.answer.attach(file->bytes);
}

enum class Answer { with_view, alone };

struct Request {
  std::string_view kind;
  void (*serve)(const Exchange&);
  Answer answer = Answer::alone;
};

constexpr std::array requests{
    Request{"show", show, Answer::with_view},
    Request{"line", enter_line, Answer::with_view},
    Request{"key", press_key, Answer::with_view},
    Request{"timeout", pass_time, Answer::with_view},
    Request{"answer", answer_question, Answer::with_view},
    Request{"interrupt", interrupt, Answer::with_view},
    Request{"resize", resize, Answer::with_view},
    Request{"readOn", read_on, Answer::with_view},
    Request{"silence", note_silence, Answer::with_view},
    Request{"mute", mute, Answer::with_view},
    Request{"notify", notify, Answer::with_view},
    Request{"autosave", autosave},
    Request{"saveWithUndo", save_with_undo},
    Request{"stopClock", stop_clock},
    Request{"complete", complete},
    Request{"verbs", give_verbs},
    Request{"earlier", give_earlier},
    Request{"commands", give_commands},
    Request{"transcript", give_transcript},
    Request{"stored", list_stored},
    Request{"entry", give_entry},
    Request{"addFile", add_file},
    Request{"deleteFile", delete_file},
    Request{"pixels", give_pixels},
    Request{"pictureFile", give_picture_file},
    Request{"sound", give_sound},
};

void serve(const Exchange& exchange) {
  const std::string kind = exchange.request.text("kind");
  const auto request = std::ranges::find(requests, kind, &Request::kind);
  if (request == requests.end()) throw BadInput("there is no request " + kind);
  request->serve(exchange);
  if (request->answer == Answer::with_view) {
    exchange.give("view") = exchange.game.view(exchange.request.text("typed"));
  }
}

void add_changes(BrowserStorage& storage, Message& answer) {
  for (const std::string& key : storage.take_changes()) {
    Json change{{"key", key}};
    if (const std::string* bytes = storage.find(key)) change["bytes"] = answer.attach(*bytes);
    answer.fields["changes"].push_back(std::move(change));
  }
}

}  // namespace

Engine::Engine() = default;
Engine::~Engine() = default;

std::string Engine::answer(std::string_view encoded) {
  Message answer;
  try {
    const Message request = Message::decode(encoded);
    if (request.text("kind") == "open") {
      game_ = std::make_unique<PageGame>(request);
      const bool begun = game_->begin(request);
      answer.fields = {{"anotherGame", !begun}, {"resumed", begun && game_->play().resumed()}};
    } else if (game_) {
      serve({*game_, request, answer});
    }
    if (game_) add_changes(game_->storage(), answer);
  } catch (const std::exception& error) {
    answer = {{{"error", error.what()}}};
  }
  return answer.encode();
}

}  // namespace twinlamp::frontends::web
