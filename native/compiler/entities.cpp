// Builds entities from their kinds, traits and own keys, and plants the tree.
#include <fmt/core.h>

#include "twinlamp/native/compiler/compilation.hpp"
#include "twinlamp/native/compiler/emphasis.hpp"
#include "twinlamp/native/compiler/vocabulary.hpp"

namespace twinlamp::native {
namespace {

constexpr int deepest_kind = 64;

// What a kind, a trait or an entity's own body gives, with all that it inherits.
struct Bundle {
  std::vector<std::pair<Word, Value>> settings;  // Later ones prevail.
  std::vector<std::string> nouns;
  std::vector<std::string> adjectives;
  std::vector<std::string> plurals;
  const Node* name = nullptr;
  int kind_rules = 0;
  int generations = 0;

  void inherit(const Bundle& other) {
    generations = std::max(generations, other.generations + 1);
    settings.insert(settings.end(), other.settings.begin(), other.settings.end());
    nouns.insert(nouns.end(), other.nouns.begin(), other.nouns.end());
    adjectives.insert(adjectives.end(), other.adjectives.begin(), other.adjectives.end());
    plurals.insert(plurals.end(), other.plurals.begin(), other.plurals.end());
    if (other.name) name = other.name;
  }

  // A trait can be reached by many ways, which would otherwise multiply what it gives.
  void drop_repeats() {
    std::ranges::reverse(settings);
    std::ranges::stable_sort(settings, {}, &std::pair<Word, Value>::first);
    const auto same_property = [](const auto& a, const auto& b) { return a.first == b.first; };
    settings.erase(std::unique(settings.begin(), settings.end(), same_property), settings.end());
    for (auto* words : {&nouns, &adjectives, &plurals}) {
      std::ranges::sort(*words);
      words->erase(std::unique(words->begin(), words->end()), words->end());
    }
  }
};

class EntityBuilder {
 public:
  explicit EntityBuilder(Compilation& compilation)
      : compilation_(compilation), world_(compilation.world), mistakes_(compilation.mistakes) {
    for (const Node& body : compilation.section("traits")) traits_[body.key].body = &body;
    for (const Node& body : compilation.section("kinds")) kinds_[body.key].body = &body;
    for (const Section& section : sections) kinds_[std::string(section.kind)];
  }

  void build_all() {
    for (const Node& body : compilation_.section("traits")) shared(traits_, body.key, body.place);
    for (const Node& body : compilation_.section("kinds")) shared(kinds_, body.key, body.place);
    for (std::size_t i = 1; i < world_.entities.size(); ++i) build(static_cast<EntityId>(i));
    plant_tree();
  }

 private:
  struct Shared {
    const Node* body = nullptr;
    std::optional<Bundle> bundle;
    bool under_way = false;
  };

  Value& initial(EntityId entity, Word property) {
    return world_.initial[index_of(world_.cell(entity, property))];
  }

  // A kind or trait, which is built when it is first wanted.
  const Bundle& shared(Names<Shared>& table, const std::string& name, const SourceLocation& place) {
    Shared& found = table[name];
    if (found.bundle) return *found.bundle;
    if (found.under_way || depth_ > deepest_kind) {
      mistakes_.add(place,
                    fmt::format("\"{}\" is built from itself, or from too many others", name));
      return nothing_;
    }
    found.under_way = true;
    ++depth_;
    Bundle bundle = found.body ? bundle_of(*found.body, "") : Bundle{};
    --depth_;
    if (bundle.generations > deepest_kind) {
      mistakes_.add(place, fmt::format("\"{}\" is built from too many others", name));
      bundle = {};
    }
    const Word word = world_.property_named(name);
    if (exists(word)) bundle.settings.emplace_back(word, Value::flag(true));
    bundle.drop_repeats();
    if (const Node* parent = found.body ? found.body->find_given("in") : nullptr) {
      mistakes_.add(parent->key_place(), "a kind or trait is not in any place");
    }
    const Node* rules = found.body ? found.body->find("rules") : nullptr;
    if (&table == &traits_) {
      add_rules(compilation_, rules, name, world_.trait_rules, word);
    } else if (rules) {
      add_kind_rules(*rules, name, bundle);
    }
    return found.bundle.emplace(std::move(bundle));
  }

  void add_kind_rules(const Node& rules, const std::string& name, Bundle& bundle) {
    Rulebook book;
    add_rules(compilation_, &rules, name, book);
    for (const RuleId rule : world_.kind_rules[bundle.kind_rules].rules)
      file_rule(world_, rule, book);
    bundle.kind_rules = static_cast<int>(world_.kind_rules.size());
    world_.kind_rules.push_back(std::move(book));
  }

  void add_trait(Bundle& bundle, const std::string& name, const SourceLocation& place) {
    if (traits_.contains(name)) return bundle.inherit(shared(traits_, name, place));
    const std::string* type = lookup(compilation_.property_types, name);
    if (kinds_.contains(name)) {
      mistakes_.add(place, fmt::format("\"{0}\" is a kind: write \"kind: {0}\"", name));
    } else if (type && *type == "flag") {
      bundle.settings.emplace_back(world_.property_named(name), Value::flag(true));
    } else {
      mistakes_.unknown(place, "trait", name, traits_);
    }
  }

  void add_kind(Bundle& bundle, const std::string& name, const SourceLocation& place) {
    if (!kinds_.contains(name)) return mistakes_.unknown(place, "kind", name, kinds_);
    const Bundle& kind = shared(kinds_, name, place);
    bundle.inherit(kind);
    if (kind.kind_rules != 0) bundle.kind_rules = kind.kind_rules;
  }

  void add_setting(Bundle& bundle, const Node& body, const Node& entry) {
    const Word property = world_.property_named(entry.key);
    if (property < column::name) {
      return mistakes_.unknown(entry.key_place(), "key", entry.key, entity_keys,
                               compilation_.property_types);
    }
    if (entry.flag() == true && traits_.contains(entry.key)) {
      return add_trait(bundle, entry.key, entry.place);
    }
    const std::string name = fmt::format("{}.{}", body.key, entry.key);
    bundle.settings.emplace_back(
        property, value_of(compilation_, entry, compilation_.property_types[entry.key], name));
  }

  Bundle bundle_of(const Node& body, std::string_view section_kind) {
    Bundle bundle;
    if (!section_kind.empty()) add_kind(bundle, std::string(section_kind), body.place);
    const Node* kind = body.find_given("kind");
    if (kind && mistakes_.expect(*kind, Node::Shape::scalar))
      add_kind(bundle, kind->text, kind->place);
    for (const char* key : {"traits", "tags"}) {
      for (const Node* trait : compilation_.scalars(body.find(key))) {
        add_trait(bundle, trait->text, trait->place);
      }
    }
    for (const Node& entry : compilation_.entries(&body)) {
      if (!has_key(entity_keys, entry.key)) add_setting(bundle, body, entry);
    }
    for (const Node& own : compilation_.entries(body.find("properties"))) {
      add_setting(bundle, body, own);
    }
    Bundle naming;
    naming.nouns = compilation_.translated_words(body.find("nouns"));
    naming.adjectives = compilation_.translated_words(body.find("adjectives"));
    naming.plurals = compilation_.translated_words(body.find("plurals"));
    naming.name = body.find_given("name");
    bundle.inherit(naming);
    return bundle;
  }

  // A translated name may start with an article, which is dropped once it has given its traits.
  void take_article(std::string& name, Bundle& bundle, const SourceLocation& place) {
    const Node* words = compilation_.root.find("words");
    const Node* articles = words ? words->find("articles") : nullptr;
    const std::size_t space = name.find(' ');
    const Node* traits =
        articles && space != name.npos ? articles->find(name.substr(0, space)) : nullptr;
    if (!traits) return;
    name.erase(0, space + 1);
    for (const Node* trait : compilation_.scalars(traits)) {
      add_trait(bundle, std::string(compilation_.name_in(*trait, NameSort::property)), place);
    }
  }

  const Node& name_of(const Node& body, Bundle& bundle, bool is_shown) {
    if (bundle.name && !bundle.name->is_scalar()) return *bundle.name;
    Node name = bundle.name ? *bundle.name : Node::quoted(body.key);
    if (!bundle.name) {
      if (name.text.starts_with(renamed_stock_prefix))
        name.text.erase(0, renamed_stock_prefix.size());
      std::ranges::replace(name.text, '_', ' ');
      name.place = body.key_place();
      name.layer = is_shown ? body.layer : Layer::library;
    }
    name.text = compilation_.translated("name", name);
    name.is_translated = true;
    take_article(name.text, bundle, name.place);
    return compilation_.keep(std::move(name));
  }

  void name_several(EntityId id, std::string_view name, const std::vector<std::string>& plurals) {
    const Word property = world_.stock_property("plural_name");
    const std::string plural = plural_of_name(compilation_, name, plurals);
    if (exists(property) && !plural.empty()) initial(id, property) = world_.words.intern(plural);
  }

  void build(EntityId id) {
    const Node& body = *compilation_.entity_nodes[index_of(id)];
    const Section* section = compilation_.entity_sections[index_of(id)];
    const std::string_view kind = section ? section->kind : "";
    const bool is_typed = !section || section->is_named_by_players;
    Bundle bundle = bundle_of(body, kind);
    const Node& name = name_of(body, bundle, is_typed);
    const bool is_plain = name.is_scalar() && name.text.find_first_of("{}") == name.text.npos;
    const std::string typed =
        compilation_.allows_emphasis(name) ? without_emphasis(name.text) : name.text;
    initial(id, column::name) =
        is_plain && typed == name.text
            ? world_.words.intern(name.text)
            : value_of(compilation_, name, "text", body.key + ".name").owned_by(id);
    if (is_plain && !bundle.plurals.empty()) name_several(id, typed, bundle.plurals);
    for (const auto& [property, value] : bundle.settings)
      initial(id, property) = value.owned_by(id);

    Entity& entity = world_.entities[index_of(id)];
    entity.role = kind == "room" ? Role::room : kind == "region" ? Role::region : Role::noun;
    entity.kind_rules = bundle.kind_rules;
    add_rules(compilation_, body.find("rules"), body.key, entity.own);
    if (is_typed && is_plain) add_name(compilation_, id, typed);
    for (const std::string& noun : bundle.nouns) add_name(compilation_, id, noun);
    for (const std::string& words : bundle.adjectives) add_adjectives(compilation_, id, words);
    for (const std::string& words : bundle.plurals) add_plural(compilation_, id, words);
    if (const Node* parent = body.find("in"); parent && !parent->is_none()) {
      initial(id, column::parent) = compilation_.entity(*parent);
    }
  }

  void plant_tree() {
    // Each walk upward marks its way, and meets its own mark only in a loop.
    std::vector<std::size_t> walked_by(world_.entities.size());
    for (std::size_t i = world_.entities.size() - 1; i > 0; --i) {
      const auto entity = static_cast<EntityId>(i);
      EntityId at = entity;
      for (; exists(at) && walked_by[index_of(at)] == 0;
           at = initial(at, column::parent).entity()) {
        walked_by[index_of(at)] = i;
      }
      if (exists(at) && walked_by[index_of(at)] == i) {
        mistakes_.add(compilation_.entity_nodes[index_of(at)]->find("in")->place,
                      fmt::format("\"{}\" is inside itself", world_[at].id));
      }
      if (const EntityId parent = initial(entity, column::parent).entity(); exists(parent)) {
        initial(entity, column::next_sibling) = initial(parent, column::first_child);
        initial(parent, column::first_child) = entity;
      }
    }
    if (exists(world_.player) && !initial(world_.player, column::parent)) {
      const Node& player = *compilation_.entity_nodes[index_of(world_.player)];
      if (!player.find_given("in") && compilation_.flag(compilation_.root.find("standard"), true)) {
        mistakes_.add(compilation_.root.place, "the player is nowhere: add \"player: {in: ROOM}\"");
      }
    }
  }

  Compilation& compilation_;
  World& world_;
  Mistakes& mistakes_;
  Names<Shared> kinds_;
  Names<Shared> traits_;
  const Bundle nothing_;
  int depth_ = 0;
};

}  // namespace

void build_entities(Compilation& compilation) { EntityBuilder(compilation).build_all(); }

}  // namespace twinlamp::native
