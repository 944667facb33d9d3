// A player's honours are JSON. A saved game is a line with its version and checksum, a
// line of JSON for its summary, another for the rest, and then its snapshots end to end, each of
// which the JSON stands in for by its length.
#include "twinlamp/session/player/saves/records.hpp"

#include <cmath>
#include <utility>

#include <nlohmann/json.hpp>

#include "twinlamp/session/interface/errors.hpp"
#include "twinlamp/session/interface/sealing.hpp"
#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp {
namespace {

using Json = nlohmann::json;

constexpr Seal save_seal{"twinlamp-save", 1};
constexpr int honours_version = 1;

BadInput damaged() { return BadInput("it is damaged"); }

std::string line_of(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

/// Gives what `read` makes of the text, in which any surprise counts as damage.
template <class Read>
auto read_json(std::string_view text, Read read) {
  const auto within_depth = [](int depth, Json::parse_event_t, const Json&) {
    if (depth > 8) throw damaged();
    return true;
  };
  try {
    return read(Json::parse(text, within_depth));
  } catch (const Json::exception&) {
    throw damaged();
  }
}

std::string_view take(std::string_view& bytes, std::size_t count) {
  if (count > bytes.size()) throw damaged();
  const std::string_view taken = bytes.substr(0, count);
  bytes.remove_prefix(count);
  return taken;
}

std::string_view take_line(std::string_view& bytes) { return take(bytes, bytes.find('\n') + 1); }

std::string text_of(const Json& json) { return printable(json.get<std::string>()); }

/// Converting as the library does would cut a number down to fit, or be undefined.
template <class Number = int>
Number number_of(const Json& json) {
  constexpr double largest = 0x1p53;
  if (!json.is_number_integer() || std::abs(json.get<double>()) > largest ||
      !std::in_range<Number>(json.get<std::int64_t>())) {
    throw damaged();
  }
  return json.get<Number>();
}

std::size_t size_of(const Json& json) { return number_of<std::size_t>(json); }

std::uint64_t id_of(const Json& json) {
  if (!json.is_number_unsigned()) throw damaged();
  return json;
}

Json write_colour(const Colour& colour) {
  return colour ? Json{colour->red, colour->green, colour->blue} : Json();
}

Colour read_colour(const Json& json) {
  const auto level = [&](int index) { return number_of<std::uint8_t>(json.at(index)); };
  return json.is_null() ? Colour() : Rgb{level(0), level(1), level(2)};
}

Json write_paragraph(const Paragraph& paragraph) {
  const bool typed = paragraph.typed_from != std::string::npos;
  if (!typed && !paragraph.notice && !paragraph.new_page && paragraph.prose.styles.empty()) {
    return paragraph.prose.text;
  }
  Json json;
  json["text"] = paragraph.prose.text;
  if (typed) json["typed_from"] = paragraph.typed_from;
  if (paragraph.notice) json["notice"] = true;
  if (!paragraph.picture.empty()) json["picture"] = paragraph.picture;
  if (paragraph.new_page) json["new_page"] = true;
  for (const auto& [offset, style] : paragraph.prose.styles) {
    json["styles"].push_back({offset, style.bold, style.italic, style.reverse, style.fixed_pitch,
                              write_colour(style.foreground), write_colour(style.background)});
  }
  return json;
}

Paragraph read_paragraph(const Json& json) {
  if (json.is_string()) return {.prose = {text_of(json)}};
  Paragraph paragraph;
  paragraph.prose.text = text_of(json.at("text"));
  if (json.contains("typed_from")) paragraph.typed_from = size_of(json["typed_from"]);
  paragraph.notice = json.value("notice", false);
  if (json.contains("picture")) paragraph.picture = text_of(json["picture"]);
  paragraph.new_page = json.value("new_page", false);
  for (const Json& change : json.value("styles", Json::array())) {
    const Style style{change.at(1),
                      change.at(2),
                      change.at(3),
                      change.at(4),
                      read_colour(change.at(5)),
                      read_colour(change.at(6))};
    paragraph.prose.styles.push_back({size_of(change.at(0)), style});
  }
  return paragraph;
}

Json write_summary(const SaveSummary& summary) {
  const Progress& progress = summary.progress;
  Json json{{"name", summary.name},          {"room", progress.room},
            {"moves", progress.moves},       {"play_ms", progress.play_ms},
            {"saved_ms", progress.saved_ms}, {"ended", progress.ended}};
  if (progress.ended && !progress.may_have_quit) json["real_ending"] = true;
  if (progress.score) json["score"] = *progress.score;
  const auto& [revision, replaces] = summary.lineage;
  if (revision != 0 || summary.name.empty()) json["revision"] = revision;
  if (!replaces.empty()) json["replaces"] = replaces;
  return json;
}

SaveSummary read_summary(const Json& json, std::string_view whole_save) {
  SaveSummary summary{text_of(json.at("name"))};
  Progress& progress = summary.progress;
  progress.room = text_of(json.at("room"));
  progress.moves = number_of(json.at("moves"));
  progress.play_ms = number_of<std::int64_t>(json.at("play_ms"));
  progress.saved_ms = number_of<std::int64_t>(json.at("saved_ms"));
  progress.ended = json.at("ended");
  progress.may_have_quit = progress.ended && !json.contains("real_ending");
  if (json.contains("score")) progress.score = number_of(json["score"]);
  summary.lineage.revision = json.contains("revision")
                                 ? id_of(json["revision"])
                                 : Revision{checksum_of(whole_save)} << 32 ^ progress.saved_ms;
  for (const Json& earlier : json.value("replaces", Json::array())) {
    if (summary.lineage.replaces.size() == Lineage::longest) break;
    summary.lineage.replaces.push_back(id_of(earlier));
  }
  return summary;
}

/// Checks a saved game whole, and leaves `bytes` after its summary.
SaveSummary take_summary(std::string_view& bytes) {
  bytes = save_seal.open(bytes);
  const std::string_view whole = bytes;
  return read_json(take_line(bytes), [&](const Json& json) { return read_summary(json, whole); });
}

}  // namespace

std::string encode(const SavedGame& game) {
  std::string snapshots;
  const auto attach = [&](const std::string& bytes) {
    snapshots += bytes;
    return bytes.size();
  };
  Json json{{"typed", game.typed}, {"logs", Json::object()}};
  for (const auto& [log, file] : game.logs) {
    json["logs"][log] = file.name;
    if (file.size) json["log_sizes"][log] = *file.size;
  }
  json["snapshot"] = attach(game.snapshot);
  if (!game.build.empty()) json["build"] = game.build;
  json["screen"] = {game.screen.columns, game.screen.rows};
  json["story_save"] = attach(game.story_save);
  Json& history = json["history"];
  for (const Paragraph& paragraph : game.history) history.push_back(write_paragraph(paragraph));
  Json& undo = json["undo"];
  for (const SavedStep& step : game.undo) {
    undo.push_back({{"deed", step.input},
                    {"snapshot", attach(step.snapshot)},
                    {"prompt", write_paragraph(step.prompt)},
                    {"turns", step.turns}});
    if (!step.build.empty()) undo.back()["build"] = step.build;
  }
  Json& rooms = json["rooms"];
  for (const MapRoom& room : game.map.rooms()) rooms.push_back(Json::array({room.name, room.id}));
  Json& links = json["links"];
  for (const MapLink& link : game.map.links()) links.push_back({link.from, link.to, link.way});
  return save_seal.around(line_of(write_summary(game.summary)) + line_of(json) + snapshots);
}

bool is_saved_game(std::string_view bytes) { return bytes.starts_with(save_seal.kind); }

SavedGame decode_saved_game(std::string_view bytes) {
  SavedGame game{.summary = take_summary(bytes)};
  read_json(take_line(bytes), [&](const Json& json) {
    game.snapshot = take(bytes, size_of(json.at("snapshot")));
    game.build = json.value("build", "");
    game.screen = {number_of(json.at("screen").at(0)), number_of(json.at("screen").at(1))};
    game.story_save = take(bytes, size_of(json.at("story_save")));
    for (const Json& line : json.at("history")) game.history.push_back(read_paragraph(line));
    for (const Json& step : json.at("undo")) {
      SavedStep& saved = game.undo.emplace_back();
      saved.input = text_of(step.at("deed"));
      saved.snapshot = take(bytes, size_of(step.at("snapshot")));
      saved.prompt = read_paragraph(step.at("prompt"));
      saved.turns = number_of(step.at("turns"));
      saved.build = step.value("build", "");
    }
    for (const Json& line : json.at("typed")) game.typed.push_back(text_of(line));
    for (const Json& room : json.at("rooms")) game.map.add_room({text_of(room.at(0)), room.at(1)});
    for (const Json& link : json.at("links")) {
      game.map.add_link({size_of(link.at(0)), size_of(link.at(1)), text_of(link.at(2))});
    }
    const Json sizes = json.value("log_sizes", Json::object());
    for (const auto& [log, name] : json.at("logs").items()) {
      game.logs[log].name = name.get<std::string>();
      if (sizes.contains(log)) game.logs[log].size = size_of(sizes[log]);
    }
  });
  return game;
}

SaveSummary decode_save_summary(std::string_view bytes) { return take_summary(bytes); }

std::string encode(const Honours& honours) {
  Json json{{"version", honours_version},
            {"achievements", honours.achievements},
            {"deaths", honours.deaths}};
  for (const auto& [id, count] : honours.counted_deaths) {
    json["counted_deaths"].push_back({id, count});
  }
  return line_of(json);
}

Honours decode_honours(std::string_view bytes) {
  return read_json(bytes, [](const Json& json) {
    check_format(number_of(json.at("version")), honours_version);
    const int deaths = number_of(json.at("deaths"));
    Honours honours{json.at("achievements").get<std::set<std::string>>(), deaths};
    for (const Json& batch : json.value("counted_deaths", Json::array())) {
      honours.counted_deaths[id_of(batch.at(0))] = number_of(batch.at(1));
    }
    return honours;
  });
}

}  // namespace twinlamp
