// Each part is gathered once, as JSON, and the text is laid out from that, so the two agree.
#include "twinlamp/session/authoring/porting/inspection.hpp"

#include <algorithm>
#include <optional>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "twinlamp/session/authoring/porting/code_inspection.hpp"
#include "twinlamp/session/authoring/porting/inspection_text.hpp"
#include "twinlamp/session/cartridges/story/fingerprint.hpp"
#include "twinlamp/session/cartridges/story/story_files.hpp"
#include "twinlamp/session/interface/errors.hpp"
#include "twinlamp/session/text/scanning.hpp"
#include "twinlamp/session/text/unicode.hpp"
#include "twinlamp/zmachine/inspect/string_fingerprint.hpp"

namespace twinlamp {
namespace {

using namespace zmachine;
using Json = nlohmann::ordered_json;

struct Subject : porting::SourceStory {
  using SourceStory::SourceStory;

  /// It is made when first wanted, since that takes longer than all the rest.
  const porting::CodeInspection& of_code() const {
    return of_code_ ? *of_code_ : of_code_.emplace(*this);
  }

 private:
  mutable std::optional<porting::CodeInspection> of_code_;
};

std::string hex(std::span<const Byte> bytes) {
  return fmt::format("{:02X}", fmt::join(bytes, " "));
}

Json numbered(int number, const std::map<int, std::string>& names) {
  const auto name = names.find(number);
  return {{"number", number}, {"name", name == names.end() ? Json() : Json(name->second)}};
}

Json gather_header(const Subject& subject) {
  const Story& story = subject.story;
  Json addresses = Json::object();
  for (const auto& [name, field] : {std::pair{"abbreviations", header::abbreviations},
                                    {"objects", header::objects},
                                    {"globals", header::globals},
                                    {"static_memory", header::static_memory},
                                    {"dictionary", header::dictionary},
                                    {"high_memory", header::high_memory},
                                    {"start", header::start}}) {
    addresses[name] = story.header_word(field);
  }
  if (story.version() == 6) addresses["start"] = story.routine_address(addresses["start"]);
  return {{"version", story.version()},
          {"release", story.identity().release},
          {"serial", printable(story.identity().serial)},
          {"checksum", fmt::format("{:04X}", story.identity().checksum)},
          {"checksum_matches", story.checksum_matches()},
          {"length", story.length()},
          {"sha256", sha256_of(story)},
          {"compiler", subject.view.compiler()},
          {"dialect", subject.words.dialect() == Dialect::inform ? "Inform" : "Infocom"},
          {"addresses", addresses}};
}

Json gather_objects(const Subject& subject) {
  Json all = Json::array();
  for (const auto& [object, depth] : subject.objects.in_tree_order()) {
    Json attributes = Json::array();
    for (const int number : object->attributes) {
      attributes.push_back(numbered(number, subject.objects.attribute_names()));
    }
    Json properties = Json::array();
    for (const PropertyRecord& property : object->properties) {
      Json& entry =
          properties.emplace_back(numbered(property.number, subject.objects.property_names()));
      entry["data"] = hex(property.data);
      const auto is_word = [&](Word value) { return subject.words.at(value) != nullptr; };
      if (const auto values = property.values(); std::ranges::all_of(values, is_word)) {
        for (const Word value : values) entry["words"].push_back(subject.words.at(value)->text);
      }
    }
    all.push_back({{"number", object->number},
                   {"name", object->name},
                   {"depth", depth},
                   {"parent", object->parent},
                   {"sibling", object->sibling},
                   {"child", object->child},
                   {"attributes", std::move(attributes)},
                   {"properties", std::move(properties)}});
  }
  return all;
}

Json gather_dictionary(const Subject& subject) {
  Json all = Json::array();
  for (const WordRecord& entry : subject.words.all()) {
    Json parts = Json::object();
    if (entry.noun) parts["noun"] = true;
    if (entry.filler) parts["filler"] = true;
    if (entry.verb) parts["verb"] = *entry.verb;
    if (entry.adjective) parts["adjective"] = *entry.adjective;
    if (entry.preposition) parts["preposition"] = *entry.preposition;
    if (entry.direction) parts["direction"] = *entry.direction;
    all.push_back({{"address", entry.address},
                   {"word", entry.text},
                   {"data", hex(entry.data)},
                   {"parts", std::move(parts)}});
  }
  return all;
}

Json gather_grammar(const Subject& subject) {
  Json all = Json::array();
  for (const VerbRecord& verb : subject.grammar) {
    Json words = Json::array();
    for (const WordRecord* entry : verb.words) words.push_back(entry->text);
    Json lines = Json::array();
    for (const GrammarLine& line : verb.lines) {
      lines.push_back({{"pattern", describe(line)},
                       {"action", numbered(line.action, subject.objects.action_names())},
                       {"reversed", line.reversed}});
    }
    all.push_back(
        {{"verb", verb.number}, {"words", std::move(words)}, {"lines", std::move(lines)}});
  }
  return all;
}

Json gather_strings(const Subject& subject) {
  Json all = Json::array();
  const auto add = [&](Address address, const char* place, const std::string& text) {
    all.push_back({{"address", address},
                   {"fingerprint", string_fingerprint(text)},
                   {"place", place},
                   {"text", text}});
  };
  for (const ObjectRecord& object : subject.objects.all()) {
    if (!object.name.empty()) add(object.name_address, "name", object.name);
  }
  for (const auto& [address, is_inline] : subject.code.strings) {
    add(address, is_inline ? "inline" : "packed", subject.view.text(address));
  }
  return all;
}

Json gather_code(const Subject& subject) { return subject.of_code().code(); }
Json gather_globals(const Subject& subject) { return subject.of_code().globals(); }
Json gather_tables(const Subject& subject) { return subject.of_code().tables(); }

/// In the order of `story_parts`.
constexpr std::array gatherers{gather_header,  gather_objects, gather_dictionary, gather_grammar,
                               gather_strings, gather_code,    gather_globals,    gather_tables};

}  // namespace

std::string inspect_story(const std::filesystem::path& path,
                          const std::vector<std::string_view>& parts, InspectionForm form) {
  const Subject subject(read_story_files(path).story);
  Json whole = Json::object();
  std::string text;
  for (std::size_t i = 0; i < story_parts.size(); ++i) {
    const std::string name(story_parts[i].name);
    if (std::ranges::find(parts, name) == parts.end()) continue;
    const Json& part = whole[name] = gatherers[i](subject);
    if (form == InspectionForm::text) text += (text.empty() ? "" : "\n") + part_as_text(i, part);
  }
  return form == InspectionForm::json ? whole.dump() + '\n' : text;
}

std::string inspect_routine(const std::filesystem::path& path, std::string_view address,
                            InspectionForm form) {
  const auto number = whole_number<Address>(address.substr(address.starts_with('$') ? 1 : 0), 16);
  if (!number) {
    throw BadInput(
        printable(fmt::format("'{}' is not an address in hexadecimal, such as 0A1F4", address)));
  }
  const Subject subject(read_story_files(path).story);
  const Json code = subject.of_code().code_at(*number);
  if (code.empty())
    throw BadInput(fmt::format("{}: no routine holds ${:05X}", path.string(), *number));
  if (form == InspectionForm::json) return Json{{"code", code}}.dump() + '\n';
  const auto* part = std::ranges::find(story_parts, "code", &StoryPart::name);
  return part_as_text(part - story_parts.begin(), code);
}

}  // namespace twinlamp
