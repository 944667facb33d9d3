// Each part is gathered once, as JSON, and the text is laid out from that, so the two agree.
#include "twinlamp/session/porting/inspection.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "twinlamp/session/porting/fingerprint.hpp"
#include "twinlamp/session/story/story_files.hpp"
#include "twinlamp/session/text/unicode.hpp"
#include "twinlamp/zmachine/inspect/code.hpp"
#include "twinlamp/zmachine/inspect/grammar.hpp"
#include "twinlamp/zmachine/inspect/objects.hpp"

namespace twinlamp {
namespace {

using namespace zmachine;
using Json = nlohmann::ordered_json;

struct Subject {
  const Story& story;
  StoryView view{story};
  ObjectList objects{view};
  WordList words{view};
  CodeMap code = map_code(view);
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
  for (const VerbRecord& verb : read_grammar(subject.view, subject.words)) {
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
    all.push_back({{"address", address}, {"place", place}, {"text", text}});
  };
  for (const ObjectRecord& object : subject.objects.all()) {
    if (!object.name.empty()) add(object.name_address, "name", object.name);
  }
  for (const auto& [address, is_inline] : subject.code.strings) {
    add(address, is_inline ? "inline" : "packed", subject.view.text(address));
  }
  return all;
}

Json gather_code(const Subject& subject) {
  Json all = Json::array();
  for (const RoutineRecord& routine : subject.code.routines) {
    Json instructions = Json::array();
    for (const Instruction& instruction : instructions_of(subject.view, routine)) {
      instructions.push_back(
          {{"address", instruction.address}, {"text", disassemble(subject.view, instruction)}});
    }
    const auto locals = std::span(routine.header.initial_values).first(routine.header.local_count);
    all.push_back({{"address", routine.address},
                   {"locals", std::vector(locals.begin(), locals.end())},
                   {"instructions", std::move(instructions)}});
  }
  return all;
}

std::string plain(const Json& value) {
  return value.is_string() ? value.get<std::string>() : value.dump();
}

std::string place(const Json& address) { return fmt::format("${:05X}", address.get<Address>()); }

std::string label(const Json& entry) {
  return plain(entry["number"]) + (entry["name"].is_null() ? "" : " " + plain(entry["name"]));
}

template <class Show>
std::string joined(const Json& list, std::string_view between, Show show) {
  std::string text;
  for (const Json& item : list)
    text += fmt::format("{}{}", text.empty() ? "" : between, show(item));
  return text;
}

std::string show_header(const Json& header) {
  std::string text;
  for (const auto& [name, value] : header.items()) {
    if (!value.is_object()) text += fmt::format("{:18}{}\n", name, plain(value));
  }
  for (const auto& [name, address] : header["addresses"].items()) {
    text += fmt::format("{:18}{}\n", name, place(address));
  }
  return text;
}

std::string show_object(const Json& object) {
  constexpr int deepest_indent = 20;
  const std::string indent(2 * std::min(object["depth"].get<int>(), deepest_indent), ' ');
  std::string text =
      fmt::format("{}[{}] {}\n", indent, plain(object["number"]), in_quotes(plain(object["name"])));
  if (!object["attributes"].empty()) {
    text += fmt::format("{}  | attributes {}\n", indent, joined(object["attributes"], ", ", label));
  }
  for (const Json& property : object["properties"]) {
    text += fmt::format("{}  | property {}: {}", indent, label(property), plain(property["data"]));
    if (property.contains("words")) text += "  (" + joined(property["words"], " ", plain) + ")";
    text += '\n';
  }
  return text;
}

std::string show_word(const Json& entry) {
  std::string parts;
  for (const auto& [part, number] : entry["parts"].items()) {
    parts += "  " + part + (number.is_number() ? " " + plain(number) : "");
  }
  return fmt::format("{}  {:9}  {}{}\n", place(entry["address"]), plain(entry["word"]),
                     plain(entry["data"]), parts);
}

std::string show_verb(const Json& verb) {
  const auto show_line = [](const Json& line) {
    return fmt::format("  * {} -> action {}{}\n", plain(line["pattern"]), label(line["action"]),
                       line["reversed"] == true ? ", reversed" : "");
  };
  return fmt::format("verb {}: {}\n{}", plain(verb["verb"]), joined(verb["words"], " ", plain),
                     joined(verb["lines"], "", show_line));
}

std::string show_string(const Json& string) {
  return fmt::format("{}  {:6}  {}\n", place(string["address"]), plain(string["place"]),
                     in_quotes(plain(string["text"])));
}

std::string show_routine(const Json& routine) {
  const auto show_instruction = [](const Json& instruction) {
    return fmt::format("  {}  {}\n", place(instruction["address"]), plain(instruction["text"]));
  };
  return fmt::format("routine {}, locals [{}]\n{}", place(routine["address"]),
                     joined(routine["locals"], " ", plain),
                     joined(routine["instructions"], "", show_instruction));
}

struct PartHandler {
  Json (*gather)(const Subject&);
  std::string (*show)(const Json&);  ///< Given each item, where the part is a list.
};

constexpr std::array<PartHandler, story_parts.size()> handlers{{
    {gather_header, show_header},
    {gather_objects, show_object},
    {gather_dictionary, show_word},
    {gather_grammar, show_verb},
    {gather_strings, show_string},
    {gather_code, show_routine},
}};

}  // namespace

std::string inspect_story(const std::filesystem::path& path,
                          const std::vector<std::string_view>& parts, InspectionForm form) {
  const StoryFiles files = read_story_files(path);
  const Subject subject{files.story};
  Json whole = Json::object();
  std::string text;
  for (std::size_t i = 0; i < story_parts.size(); ++i) {
    const std::string name(story_parts[i].name);
    if (std::ranges::find(parts, name) == parts.end()) continue;
    const Json& part = whole[name] = handlers[i].gather(subject);
    if (form == InspectionForm::json) continue;
    text += fmt::format("{}== {} ==\n", text.empty() ? "" : "\n", name);
    if (part.empty()) text += "None was found in a form that Twinlamp knows.\n";
    text += part.is_array() ? joined(part, "", handlers[i].show) : handlers[i].show(part);
  }
  return form == InspectionForm::json ? whole.dump() + '\n' : text;
}

}  // namespace twinlamp
