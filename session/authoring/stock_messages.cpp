#include "twinlamp/session/authoring/stock_messages.hpp"

#include <vector>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "twinlamp/native/library/library.hpp"
#include "twinlamp/session/interface/errors.hpp"
#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp {
namespace {

// A string in JSON is also one in YAML.
std::string on_one_line(const native::Node& node) {
  if (node.is_scalar()) return node.is_blank() ? "" : nlohmann::json(node.text).dump();
  std::vector<std::string> items;
  for (const native::Node& item : node.items) {
    items.push_back((node.is_mapping() ? item.key + ": " : "") + on_one_line(item));
  }
  return node.is_mapping() ? fmt::format("{{{}}}", fmt::join(items, ", "))
                           : fmt::format("[{}]", fmt::join(items, ", "));
}

// The parser's questions and complaints are messages too, where a language words them in steps.
bool is_message(const native::Node& section, const native::Node& entry) {
  return section.key == "texts" || section.key == "messages" ||
         (section.key == "procedures" &&
          (entry.key.starts_with("ask_") || entry.key.starts_with("miss_")));
}

std::string messages_of(std::string_view library, std::string_view language) {
  std::string lines;
  for (const native::LibraryFile& file : native::files_of_library(library, language)) {
    const native::Node document = native::read_yaml(file.text, std::string(file.name));
    for (const native::Node& section : document.items) {
      for (const native::Node& entry : section.items) {
        if (is_message(section, entry))
          lines += fmt::format("  {}: {}\n", entry.key, on_one_line(entry));
      }
    }
  }
  return lines;
}

}  // namespace

std::string stock_messages(std::string_view language) {
  const std::string code = lower_case(language.substr(0, language.find_first_of("_-")));
  if (!native::stock_languages().contains(code)) {
    throw BadInput(printable(fmt::format("there are no stock messages in '{}', only in {}",
                                         language, fmt::join(native::stock_languages(), ", "))));
  }
  std::string list = "messages:\n" + messages_of("", code);
  for (const std::string_view library : native::optional_libraries()) {
    list += fmt::format("\n  # With \"uses: [{}]\"\n{}", library, messages_of(library, code));
  }
  return list;
}

}  // namespace twinlamp
