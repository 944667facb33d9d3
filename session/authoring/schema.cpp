#include "twinlamp/session/authoring/schema.hpp"

#include <nlohmann/json.hpp>

#include "twinlamp/native/compiler/compilation.hpp"
#include "twinlamp/native/library/library.hpp"
#include "twinlamp/native/play/builtins.hpp"
#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp {
namespace {

using Json = nlohmann::json;
using native::Node;

Json one_key(const char* key, Json value) {
  Json object;
  object[key] = std::move(value);
  return object;
}

Json either(std::vector<Json> choices) { return one_key("anyOf", std::move(choices)); }
Json typed(const std::vector<std::string>& types) { return one_key("type", types); }
Json scalar() { return typed({"string", "number", "boolean", "null"}); }

Json of_type(std::string_view type) {
  if (constexpr std::string_view list = "list of "; type.starts_with(list)) {
    Json items = typed({"array", "null"});
    items["items"] = of_type(type.substr(list.size()));
    return either({items["items"], items});
  }
  if (constexpr std::string_view map = "map of "; type.starts_with(map)) {
    Json entries = typed({"object", "null"});
    entries["additionalProperties"] = of_type(type.substr(map.size()));
    return entries;
  }
  if (constexpr std::string_view choice = "one of "; type.starts_with(choice)) {
    return either({one_key("enum", words_in(type.substr(choice.size()))), scalar()});
  }
  return one_key("$ref", "#/definitions/" + std::string(type));
}

void add_key(Json& object, std::string_view name, std::string_view type, std::string_view about) {
  // Whatever stands beside a `$ref` is ignored, so the description goes outside it.
  Json key = either({of_type(type)});
  if (!about.empty()) key["description"] = about;
  object["properties"][std::string(name)] = std::move(key);
}

Json with_keys(native::Keys keys, Json object = typed({"object", "null"})) {
  for (const native::Key& key : keys) add_key(object, key.name, key.type, key.about);
  return object;
}

std::span<const Node> entries(const Node* mapping) {
  return mapping != nullptr ? std::span<const Node>(mapping->items) : std::span<const Node>();
}

Json with_declared(const Node* declarations, Json object = typed({"object", "null"})) {
  for (const Node& declaration : entries(declarations)) {
    const Node* about = declaration.find("about");
    add_key(object, declaration.key, native::type_in(declaration).text, about ? about->text : "");
  }
  return object;
}

Json and_steps(Json object) {
  object["allOf"].push_back(of_type("step"));
  return object;
}

/// Offers the library's names, and allows the world's own.
Json name_among(const Node* section) {
  std::vector<std::string> names;
  for (const Node& entry : entries(section)) names.push_back(entry.key);
  return either({one_key("enum", names), scalar()});
}

Json step(const Node& library) {
  Json object = with_keys(native::step_keys);
  const auto add_call = [&](std::string_view signature) {
    const std::string name(signature.substr(0, signature.find('(')));
    if (!native::has_key(native::step_keys, name)) add_key(object, name, "any", signature);
  };
  for (const native::Builtin& builtin : native::builtins()) add_call(builtin.signature);
  for (const Node& procedure : entries(library.find("procedures"))) add_call(procedure.key);
  return object;
}

Json small_words() {
  Json object = with_keys(native::word_keys);
  for (const native::WordList& list : native::word_lists) add_key(object, list.name, "words", "");
  return object;
}

Json definitions(const Node& library) {
  Json worked_out = typed({"object"});
  worked_out["required"].push_back("formula");
  Json declaration = typed({"object", "string"});
  for (const char* key : {"type", "about", "default"}) add_key(declaration, key, "any", "");
  const Node* records = library.find("records");

  Json all;
  all["any"] = Json::object();
  all["word"] = all["entity"] = all["picture"] = all["audio"] = either({scalar(), worked_out});
  all["flag"] = either({typed({"boolean"}), one_key("const", "none"), worked_out});
  all["number"] = either({typed({"integer"}), one_key("const", "none"), worked_out});
  all["words"] = all["formula"] = of_type("list of word");
  all["trait"] = name_among(library.find("traits"));
  all["action"] = name_among(library.find("actions"));
  all["step"] = step(library);
  all["step_or_name"] = either({of_type("step"), scalar(), typed({"array"})});
  all["steps"] = of_type("list of step_or_name");
  all["text"] = either({of_type("steps"), with_keys(native::text_keys)});
  all["rule"] = and_steps(with_keys(native::rule_keys));
  all["event_body"] = of_type("rule");
  all["declaration"] = declaration;
  all["narration"] = with_keys(native::narration_keys);
  all["media_file"] = with_keys(native::media_keys);
  all["small_words"] = small_words();
  all["entity_body"] = with_keys(native::entity_keys, with_declared(library.find("properties")));
  all["action_body"] =
      with_keys(native::action_keys, with_declared(records->find("action_fields")));
  for (const Node& record : entries(records)) {
    // A lone value stands for the first field.
    const Json fields = with_declared(&record);
    all[record.key] = either({record.find("do") ? and_steps(fields) : fields, scalar()});
  }
  return all;
}

}  // namespace

std::string world_schema() {
  native::Definition library;
  native::add_library(library, "en");

  Json schema = with_keys(native::world_keys);
  for (const native::Section& section : native::sections) {
    add_key(schema, section.name, "map of entity_body", "");
  }
  add_key(schema, "borrow", "any", "The story file that a port reads its text from");
  schema["$schema"] = "http://json-schema.org/draft-07/schema#";
  schema["title"] = "A Twinlamp world";
  schema["additionalProperties"] = false;
  schema["definitions"] = definitions(library.merge());
  return schema.dump(1) + '\n';
}

}  // namespace twinlamp
