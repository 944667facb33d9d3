#include "twinlamp/native/definition/yaml.hpp"

#include <algorithm>
#include <map>
#include <span>
#include <unordered_map>
#include <utility>
#include <vector>

#include <fmt/core.h>
#include <yaml.h>

namespace twinlamp::native {
namespace {

constexpr int deepest = 64;
constexpr std::string_view merge_key = "<<";

std::string text_of(const yaml_char_t* characters) {
  return characters ? reinterpret_cast<const char*>(characters) : "";
}

/// Whether unquoted text has a no-break space where YAML's own layout needs an ordinary one, as
/// text pasted from a web page may. Inside a phrase, one is only text.
bool has_stray_no_break_space(std::string_view text) {
  constexpr std::string_view mark = "\u00A0";
  const std::size_t start = text.find_first_not_of("- ");
  for (std::size_t at = 0; (at = text.find(mark, at)) != text.npos; at += mark.size()) {
    const std::string_view after = text.substr(at + mark.size());
    if (at == start || text[at - 1] == ':' || after.find_first_not_of(" \r") == text.npos ||
        after.starts_with("# ")) {
      return true;
    }
  }
  return false;
}

/// What to do about the character at which the text stopped being YAML.
std::string_view advice_on(char found) {
  if (found == '\t') return "indent with spaces, not tabs";
  if (found == '`') return "remove a ``` fence, and quote a text that starts with a backtick";
  return "check the indentation, and quote a text that starts with a quotation mark, bracket or "
         "star or "
         "holds \": \"";
}

class YamlReader {
 public:
  YamlReader(std::string_view text, std::string file, Mistakes& mistakes, YamlBudget& budget)
      : text_(text),
        file_(std::make_shared<const std::string>(std::move(file))),
        mistakes_(mistakes),
        budget_(budget) {
    yaml_parser_initialize(&parser_);
    const char* bytes = text.empty() ? "" : text.data();
    yaml_parser_set_input_string(&parser_, reinterpret_cast<const yaml_char_t*>(bytes),
                                 text.size());
  }
  YamlReader(const YamlReader&) = delete;
  YamlReader& operator=(const YamlReader&) = delete;
  ~YamlReader() {
    yaml_event_delete(&event_);
    yaml_parser_delete(&parser_);
  }

  Node document() {
    advance();
    if (advance() == YAML_STREAM_END_EVENT) return {.place = {file_, 1, 1}};
    advance();
    Node root = node(1);
    advance();
    if (advance() != YAML_STREAM_END_EVENT) refuse(here(), "a file holds only one YAML document");
    return root;
  }

 private:
  SourceLocation place_of(const yaml_mark_t& mark) const {
    return {file_, static_cast<int>(mark.line) + 1, static_cast<int>(mark.column) + 1};
  }
  SourceLocation here() const { return place_of(event_.start_mark); }

  [[noreturn]] static void refuse(const SourceLocation& place, std::string_view cause) {
    throw BadWorld(fmt::format("{}: {}", to_string(place), cause));
  }

  [[noreturn]] static void refuse_no_break_space(const SourceLocation& place) {
    refuse(place,
           "a no-break space (U+00A0) is not a space to YAML; type an ordinary one, or quote the "
           "text that holds it");
  }

  yaml_event_type_t advance() {
    const std::size_t last_good_line = event_.end_mark.line;
    yaml_event_delete(&event_);
    if (!yaml_parser_parse(&parser_, &event_)) explain_failure(last_good_line);
    if (event_.type == YAML_SCALAR_EVENT && event_.data.scalar.style == YAML_PLAIN_SCALAR_STYLE &&
        has_stray_no_break_space(scalar_text())) {
      refuse_no_break_space(here());
    }
    return event_.type;
  }

  std::string_view scalar_text() const {
    return {reinterpret_cast<const char*>(event_.data.scalar.value), event_.data.scalar.length};
  }

  [[noreturn]] void explain_failure(std::size_t last_good_line) const {
    const std::string_view problem = parser_.problem ? parser_.problem : "out of memory";
    if (parser_.error == YAML_READER_ERROR) {
      const std::string_view before = text_.substr(0, parser_.problem_offset);
      const auto line = static_cast<int>(std::ranges::count(before, '\n')) + 1;
      const auto column = static_cast<int>(before.size() - before.rfind('\n'));
      refuse({file_, line, column}, fmt::format("this is not UTF-8 text: {}", problem));
    }
    std::string_view rest = text_;
    for (std::size_t line = 0; line <= parser_.problem_mark.line; ++line) {
      const std::string_view text = rest.substr(0, rest.find('\n'));
      if (line >= last_good_line && has_stray_no_break_space(text)) {
        refuse_no_break_space(place_of({.line = line}));
      }
      rest.remove_prefix(std::min(text.size() + 1, rest.size()));
    }
    const char found = parser_.buffer.pointer ? static_cast<char>(*parser_.buffer.pointer) : '\0';
    refuse(place_of(parser_.problem_mark),
           fmt::format("this is not YAML: {} ({})", problem, advice_on(found)));
  }

  // Reads the node that starts at the current event.
  Node node(int depth) {
    switch (event_.type) {
      case YAML_ALIAS_EVENT: return copy_of_anchor(depth);
      case YAML_SCALAR_EVENT: return finish(event_.data.scalar, depth, &YamlReader::scalar);
      case YAML_SEQUENCE_START_EVENT:
        return finish(event_.data.sequence_start, depth, &YamlReader::list);
      default: return finish(event_.data.mapping_start, depth, &YamlReader::mapping);
    }
  }

  template <class Start>
  Node finish(const Start& start, int depth, void (YamlReader::*fill)(Node&, int)) {
    if (start.tag) mistakes_.add(here(), "quote a text that starts with \"!\"");
    const std::string anchor = text_of(start.anchor);
    Node read{.place = here()};
    spend(read, depth);
    (this->*fill)(read, depth);
    if (!anchor.empty()) {
      spend_on_tree(read, depth);
      anchors_[anchor] = read;
    }
    return read;
  }

  void scalar(Node& read, int /*depth*/) {
    const auto& scalar = event_.data.scalar;
    read.text = scalar_text();
    read.in_quotes = scalar.style != YAML_PLAIN_SCALAR_STYLE;
    read.on_one_line = event_.start_mark.line == event_.end_mark.line;
    const bool block =
        scalar.style == YAML_LITERAL_SCALAR_STYLE || scalar.style == YAML_FOLDED_SCALAR_STYLE;
    if (block && read.text.ends_with('\n')) read.text.pop_back();
    spend_bytes(read.text.size());
  }

  void list(Node& read, int depth) {
    read.shape = Node::Shape::list;
    while (advance() != YAML_SEQUENCE_END_EVENT) read.items.push_back(node(depth + 1));
  }

  void mapping(Node& read, int depth) {
    read.shape = Node::Shape::mapping;
    bool has_merge_key = false;
    while (advance() != YAML_MAPPING_END_EVENT) {
      if (event_.type != YAML_SCALAR_EVENT) {
        refuse(here(), "a key must be a word; quote a text that starts with a bracket");
      }
      const SourceLocation place = here();
      std::string key = text_of(event_.data.scalar.value);
      has_merge_key |= key == merge_key && event_.data.scalar.style == YAML_PLAIN_SCALAR_STYLE;
      spend_bytes(key.size());
      advance();
      read.set(std::move(key), node(depth + 1));
      read.items.back().key_line = place.line;
      read.items.back().key_column = place.column;
    }
    drop_duplicates(read.items);
    if (has_merge_key) expand_merge_key(read.items);
  }

  // Puts the entries of the mappings under `<<` in its place. The mapping's own entries override
  // those, and an earlier mapping in a list overrides a later one. The order of keys matters in
  // steps, so a key stays where it first appears: if `base` is {if: a, say: b, else: c}, then
  // {<<: *base, say: d} is {if: a, say: d, else: c}.
  //
  // Entries are only moved here. They were charged to the budget when their alias was read.
  void expand_merge_key(std::vector<Node>& entries) {
    std::vector<Node> expanded;
    std::unordered_map<std::string, std::size_t> positions;
    const auto add = [&](Node& entry, bool overrides) {
      const auto [found, is_new] = positions.emplace(entry.key, expanded.size());
      if (is_new) expanded.emplace_back();
      if (is_new || overrides) expanded[found->second] = std::move(entry);
    };
    for (Node& entry : entries) {
      if (entry.key != merge_key) {
        add(entry, true);
        continue;
      }
      for (Node& source : entry.is_list() ? std::span(entry.items) : std::span(&entry, 1)) {
        if (!source.is_mapping()) {
          mistakes_.add(entry.key_place(),
                        "<< takes a mapping or a list of mappings, as in \"<<: *name\"");
          break;
        }
        for (Node& merged : source.items) add(merged, false);
      }
    }
    entries = std::move(expanded);
  }

  void drop_duplicates(std::vector<Node>& entries) {
    if (entries.size() < 2) return;
    std::unordered_map<std::string, int> lines;
    std::erase_if(entries, [&](const Node& entry) {
      const auto [first, is_new] = lines.emplace(entry.key, entry.key_line);
      if (is_new) return false;
      mistakes_.add(entry.key_place(), fmt::format("duplicate key \"{}\"; the first is on line {}",
                                                   entry.key, first->second));
      return true;
    });
  }

  Node copy_of_anchor(int depth) {
    const auto found = anchors_.find(text_of(event_.data.alias.anchor));
    if (found == anchors_.end()) {
      refuse(here(), "no anchor has this name; quote a text that starts with \"*\"");
    }
    spend_on_tree(found->second, depth);
    return found->second;
  }

  void spend_bytes(std::size_t count) {
    if (count > budget_.bytes) refuse(here(), "with its aliases, the world is over 64 MB");
    budget_.bytes -= count;
  }

  void spend(const Node& read, int depth) {
    if (depth > deepest) refuse(here(), fmt::format("nested past {} levels", deepest));
    if (budget_.nodes == 0) refuse(here(), "with its aliases, the world has over a million values");
    --budget_.nodes;
    spend_bytes(read.key.size() + read.text.size());
  }

  void spend_on_tree(const Node& tree, int depth) {
    spend(tree, depth);
    for (const Node& item : tree.items) spend_on_tree(item, depth + 1);
  }

  std::string_view text_;
  std::shared_ptr<const std::string> file_;
  Mistakes& mistakes_;
  YamlBudget& budget_;
  yaml_parser_t parser_{};
  yaml_event_t event_{};
  std::map<std::string, Node> anchors_;
};

}  // namespace

Node read_yaml(std::string_view text, std::string file, Mistakes& mistakes, YamlBudget& budget) {
  return YamlReader(text, std::move(file), mistakes, budget).document();
}

Node read_yaml(std::string_view text, std::string file) {
  Mistakes mistakes;
  YamlBudget budget;
  Node root = read_yaml(text, std::move(file), mistakes, budget);
  mistakes.throw_if_any();
  return root;
}

}  // namespace twinlamp::native
