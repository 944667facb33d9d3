#include "twinlamp/frontends/web/engine/page_game.hpp"

#include <algorithm>
#include <chrono>
#include <utility>

#include "twinlamp/session/interface/key_codes.hpp"
#include "twinlamp/session/player/play/text_search.hpp"
#include "twinlamp/session/transcripts/describing.hpp"

namespace twinlamp::frontends::web {
namespace {

/// Every story is told this size, which all were written for, and is then fitted to the window.
constexpr ScreenSize told_size{80, 25};
constexpr std::chrono::milliseconds longest_spell{100};
constexpr std::size_t most_speech = 20'000;
constexpr std::size_t lines_to_recall = 100;

BrowserStorage::Entries entries_in(const Message& request) {
  BrowserStorage::Entries entries;
  for (const Json& entry : request.fields.at("stored")) {
    entries[entry.at("key")] = request.attached(entry.at("bytes"));
  }
  return entries;
}

Rgb colour_from(const Json& json) { return {json.at(0), json.at(1), json.at(2)}; }

Json status_bar_json(const Status& status) {
  Json json{{"room", status.room}};
  if (status.score) json["score"] = *status.score;
  if (status.moves) json["moves"] = *status.moves;
  if (status.time) json["time"] = describe(*status.time);
  return json;
}

Json clickables_json(const Clickables& clickables) {
  Json things = Json::array();
  for (const ClickableThing& thing : clickables.things) {
    if (thing.scenery) continue;
    things.push_back({{"thing", thing.number}, {"label", thing.name}, {"carried", thing.carried}});
  }
  return {{"exits", json_of(clickables.exits)},
          {"answers", json_of(clickables.answers)},
          {"commands", json_of(clickables.commands)},
          {"things", std::move(things)}};
}

const char* name_of(Question::Kind kind) {
  switch (kind) {
    case Question::Kind::save_name: return "save";
    case Question::Kind::restore_name: return "restore";
    case Question::Kind::file_name: return "file";
    case Question::Kind::yes_or_no: break;
  }
  return "confirm";
}

}  // namespace

Json json_of(const std::vector<Choice>& choices) {
  Json json = Json::array();
  for (const Choice& choice : choices) {
    json.push_back({{"label", choice.label},
                    {"command", choice.command},
                    {"unfinished", choice.unfinished},
                    {"choices", json_of(choice.choices)}});
  }
  return json;
}

PageGame::PageGame(const Message& request)
    : storage_(std::make_shared<BrowserStorage>(entries_in(request))),
      releases_(request, *storage_) {}

bool PageGame::begin(const Message& request) {
  if (releases_.storage_is_another_games()) return false;
  releases_.keep_current();
  const Json& fields = request.fields;
  PlayOptions options{.screen = told_size, .graphics = true};
  if (fields.contains("seed")) options.seed = fields["seed"].get<std::uint32_t>();
  options.how_to_accept = "Choose it below, or press Tab.";
  options.find_build = [this](const std::string& digest) { return releases_.find(digest); };
  options.text_colour = colour_from(fields.at("ink"));
  options.page_colour = colour_from(fields.at("paper"));
  options.speaker = speaker_;
  options.muted = fields.at("muted");
  play_.emplace(releases_.current(), storage_, std::move(options));
  narrator_.emplace(play_->game(), speech_);
  if (cartridge().build() != releases_.current()->build()) {
    play_->notify(
        "This game goes on with the release of the story that it began with. /restart starts the "
        "one on this page.");
  }
  if (!play_->resumed()) screen_.pages().expect_text();
  return true;
}

void PageGame::enter(Line line) {
  screen_.pages().expect_text();
  narrator_->line_entered(true);
  play().enter(std::move(line));
}

void PageGame::send(const Input& input) {
  const Playthrough& game = play().game();
  const bool timed_line = std::holds_alternative<Timeout>(input) && game.waiting_for<LineWait>();
  if (play().question() || !(game.waiting_for<KeyWait>() || timed_line)) return;
  screen_.pages().expect_text();
  play().send(input);
}

void PageGame::catch_up(const std::string& typed, Json& cues) {
  const auto deadline = std::chrono::steady_clock::now() + longest_spell;
  const auto has_time = [&] { return std::chrono::steady_clock::now() < deadline; };
  do {
    while (play().busy() && has_time()) play().work();
  } while (!play().busy() && play().attend_to_sounds(typed));
  while (play().has_cues()) {
    for (Cue& cue : play().take_cues()) heed(cue, cues);
  }
  for (const std::string& file : storage_->take_written_files()) {
    cues.push_back({{"kind", "download"}, {"name", file}});
  }
}

void PageGame::heed(Cue& cue, Json& cues) {
  const auto add = [&](const char* kind, Json fields = Json::object()) {
    fields["kind"] = kind;
    cues.push_back(std::move(fields));
  };
  if (const auto* notice = std::get_if<Notice>(&cue)) {
    add("notice", {{"text", notice->text}});
  } else if (auto* filled = std::get_if<PageFilled>(&cue)) {
    screen_.pages().add(std::move(filled->screen));
  } else if (const auto* page = std::get_if<Page>(&cue)) {
    add("page", {{"title", page->title}, {"lines", page->lines}, {"drawing", page->drawing}});
  } else if (const auto* find = std::get_if<FindText>(&cue)) {
    cue = Page{"Search", describe_matches(play().game().scrollback(), find->wanted)};
    heed(cue, cues);
  } else if (const auto* bleep = std::get_if<Bleep>(&cue)) {
    add("bleep", {{"high", bleep->high}});
  } else if (const auto* theme = std::get_if<ChangeTheme>(&cue)) {
    add("theme", {{"name", theme->name}});
  } else if (std::holds_alternative<ToggleMute>(cue)) {
    add("mute");
  } else if (std::holds_alternative<ShowHelp>(cue)) {
    add("help");
  } else if (std::holds_alternative<ChangeOptions>(cue)) {
    add("options");
  } else if (std::holds_alternative<Quit>(cue) || std::holds_alternative<Eject>(cue)) {
    // There is nowhere to go, so the game waits at the prompt before QUIT.
    play().save_for_leaving();
    narrator_->start_again();
    play().notify("You can close this page now, or play on.");
  }
}

Json PageGame::wait_json() {
  if (play().busy()) return {{"kind", "busy"}};
  if (const Question* question = play().question()) {
    return {{"kind", "question"},
            {"about", name_of(question->kind)},
            {"prompt", question->prompt},
            {"suggestion", question->suggestion}};
  }
  if (play().over()) return {{"kind", "over"}};
  const auto* line = play().game().waiting_for<LineWait>();
  if (!line) return {{"kind", "key"}, {"timeout", play().timeout_ms()}};
  Json terminators = Json::array();
  for (const Key key : line->terminators) terminators.push_back(code_of_key(key).value_or(0));
  return {{"kind", "line"},
          {"timeout", line->timeout_ms},
          {"preloaded", line->continued ? "" : line->preloaded},
          {"terminators", std::move(terminators)}};
}

Json PageGame::view(const std::string& typed) {
  Json view{{"cues", Json::array()}};
  catch_up(typed, view["cues"]);
  view["wait"] = wait_json();
  view["sounds"] = speaker_->take_orders();

  const Playthrough& game = play().game();
  const Clickables clickables = play().clickables();
  view["clickables"] = clickables_json(clickables);
  view["paragraphs"] = text_.take(game.scrollback(), clickables, play().first_linked_paragraph());
  view["firstParagraph"] = game.scrollback().first();
  view["lastParagraph"] = game.scrollback().last();

  const Screen screen = game.session().screen();
  screen_.add_to(view, screen, cartridge());
  if (screen.status_bar) view["status"] = status_bar_json(game.session().status());

  if (!play().busy()) narrator_->catch_up(!play().question());
  view["speech"] = std::exchange(speech_, {}).substr(0, most_speech);
  if (play().suggestion()) view["suggestion"] = *play().suggestion();
  const std::vector<std::string>& lines = play().typed();
  view["history"] = std::vector(
      lines.end() - static_cast<std::ptrdiff_t>(std::min(lines.size(), lines_to_recall)),
      lines.end());
  return view;
}

}  // namespace twinlamp::frontends::web
