#include "twinlamp/session/authoring/porting/inspection_text.hpp"

#include <algorithm>
#include <array>
#include <string_view>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "twinlamp/session/authoring/porting/inspection.hpp"
#include "twinlamp/zmachine/inspect/disassembly.hpp"

namespace twinlamp {
namespace {

using Json = nlohmann::ordered_json;
using zmachine::Address;
using zmachine::in_quotes;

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
  return fmt::format("{}  {}  {:6}  {}\n", place(string["address"]), plain(string["fingerprint"]),
                     plain(string["place"]), in_quotes(plain(string["text"])));
}

std::string show_routine(const Json& routine) {
  const auto show_instruction = [](const Json& instruction) {
    return fmt::format("  {}  {}\n", place(instruction["address"]), plain(instruction["text"]));
  };
  const auto show_role = [](const Json& role) { return "  is " + plain(role) + "\n"; };
  const auto show_caller = [](const Json& caller) {
    const Json& roles = caller["roles"];
    return fmt::format("  called by {}{}{}\n", place(caller["address"]),
                       roles.empty() ? "" : ", " + plain(roles.front()),
                       roles.size() > 1 ? " and more" : "");
  };
  return fmt::format("routine {}, locals [{}]\n{}{}{}", place(routine["address"]),
                     joined(routine["locals"], " ", plain), joined(routine["roles"], "", show_role),
                     joined(routine["callers"], "", show_caller),
                     joined(routine["instructions"], "", show_instruction));
}

std::string show_global(const Json& global) {
  const std::string setters = joined(global["set_by"], " ", place);
  return fmt::format("{:6}  {}{}{}\n", plain(global["name"]), plain(global["text"]),
                     setters.empty() ? "" : "  set by ", setters);
}

/// Eight words to a line, and a line of its own for one that points to a word, string or routine.
std::string show_table(const Json& table) {
  constexpr int words_to_a_line = 8;
  std::string text =
      fmt::format("table {}, used by {}", place(table["address"]), plain(table["used_by"]));
  int room_left = 0;
  int index = 0;
  for (const Json& entry : table["words"]) {
    const std::string meaning = plain(entry["text"]);
    if (room_left == 0 || !meaning.empty()) {
      text += fmt::format("\n  {:3}:", index);
      room_left = meaning.empty() ? words_to_a_line : 1;
    }
    text +=
        fmt::format(" {:04X}{}{}", entry["value"].get<int>(), meaning.empty() ? "" : "  ", meaning);
    --room_left;
    ++index;
  }
  return text + '\n';
}

/// In the order of `story_parts`. Where a part is a list, its layout is given each item.
constexpr std::array layouts{show_header, show_object,  show_word,   show_verb,
                             show_string, show_routine, show_global, show_table};

}  // namespace

std::string part_as_text(std::size_t index, const Json& part) {
  std::string text = fmt::format("== {} ==\n", story_parts[index].name);
  if (part.empty()) text += "None was found in a form that Twinlamp knows.\n";
  return text + (part.is_array() ? joined(part, "", layouts[index]) : layouts[index](part));
}

}  // namespace twinlamp
