// What the passes of the compiler share. Names are declared first, then values are built, and code
// is compiled last, so that anything in a world can refer to anything else.
#pragma once

#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_set>
#include <vector>

#include "twinlamp/native/compiler/compiler.hpp"
#include "twinlamp/native/compiler/fingerprints.hpp"
#include "twinlamp/native/compiler/keys.hpp"
#include "twinlamp/native/compiler/narration.hpp"
#include "twinlamp/native/compiler/stock_names.hpp"

namespace twinlamp::native {

/// "name" or "name(a, b?)".
struct Signature {
  std::string name;
  std::vector<std::string> parameters;
  std::size_t required = 0;
};

std::optional<Signature> read_signature(std::string_view text);
bool is_id(std::string_view text);

struct Callable {
  Signature signature;
  Op op = Op::call;
  Value operand;
  bool is_text = false;
};

/// A routine whose body is still to be compiled.
struct Draft {
  enum class Form { steps, text, formula, script, rule_condition };
  Form form = Form::steps;
  const Node* source = nullptr;
  std::vector<std::string> parameters;
  RoutineId routine{};
  Setting setting;
  bool is_message = false;  ///< It replaces a stock message, and is retold as that would be.
};

/// The node of a declared type: "text", or {type: text, about: ...}.
const Node& type_in(const Node& declaration);

class Compilation {
 public:
  Compilation(World& compiled, const Node& merged, Mistakes& found, const CompileOptions& given,
              const StockNames& renamed)
      : world(compiled),
        root(merged),
        mistakes(found),
        options(given),
        stock_names(renamed),
        narration(merged, found) {}

  World& world;
  const Node& root;
  Mistakes& mistakes;
  const CompileOptions& options;
  const StockNames& stock_names;
  const Narration narration;

  Names<std::string> property_types;
  Names<const Node*> record_types;
  std::unordered_set<Word> fields;  ///< The words that are keys of any record.
  Names<Callable> callables;
  std::deque<Draft> drafts;
  std::vector<const Node*> entity_nodes{nullptr};
  std::vector<const Section*> entity_sections{nullptr};

  /// The entries of a mapping, or none if it is absent or is not a mapping.
  std::span<const Node> entries(const Node* mapping);
  std::span<const Node> section(std::string_view key) { return entries(root.find(key)); }
  /// The scalars of a list, or of a list of one.
  std::vector<const Node*> scalars(const Node* list);
  bool flag(const Node* node, bool otherwise = false);

  /// Keeps a node that the compiler has made until the end.
  const Node& keep(Node node) { return kept_.emplace_back(std::move(node)); }
  /// The entries of a mapping that `is_taken` leaves, which are steps.
  const Node& steps_among(const Node& mapping, const std::function<bool(const Node&)>& is_taken);

  std::string unique_name(const std::string& name);
  RoutineId draft(Draft::Form form, const Node& source, const std::string& name,
                  std::vector<std::string> parameters = {},
                  const std::optional<Setting>& setting = {});
  /// For a routine that has no name of its own, and that a variable or property may come to hold.
  RoutineId draft_value(Draft::Form form, const Node& source, const std::string& name,
                        const Setting& setting);
  Cell add_variable(Variable variable, Value initial = {});
  Value add_list(std::vector<Value> items);
  std::uint16_t file_of(const SourceLocation& place);

  std::string translated(std::string_view context, const Node& scalar) const;
  /// A list of words, which is translated as one message.
  std::vector<std::string> translated_words(const Node* list);

  /// Whether stars and underscores in the text may be marks of italic and bold.
  bool allows_emphasis(const Node& text) const {
    return text.layer.is_authors() && stock_names.edition_of(text.layer) > first_edition;
  }

  /// The name that a scalar stands for, which is its text unless the library's has been renamed.
  std::string_view name_in(const Node& scalar, NameSort sort) const {
    return stock_names.meant_in(scalar.layer, sort, scalar.text);
  }

  // Each reports a name that there is not, and then gives none.
  EntityId entity(const Node& name);
  Word property(std::string_view name, const SourceLocation& place,
                std::string_view sort = "trait");
  ActionId action(std::string_view name, const SourceLocation& place);

 private:
  std::deque<Node> kept_;
  Names<int> name_uses_;
  const std::string* last_file_ = nullptr;
  std::uint16_t last_file_index_ = 0;
};

// The passes, in order.
void declare_media(Compilation& compilation);
void declare_properties(Compilation& compilation);
void declare_names(Compilation& compilation);
void build_globals(Compilation& compilation);
void build_small_words(Compilation& compilation);
void build_actions(Compilation& compilation);
void build_entities(Compilation& compilation);
void build_grammar(Compilation& compilation);
void compile_drafts(Compilation& compilation);
void check_validation(Compilation& compilation);

// What the passes use of one another.

/// `name` is the owner of any routine or record inside the value, such as "hall.exits".
Value value_of(Compilation& compilation, const Node& node, std::string_view type,
               const std::string& name);
/// The id of a picture or sound as a word. `sort` is "picture" or "sound".
Value media_id(Compilation& compilation, std::string_view sort, std::string_view id,
               const SourceLocation& place);
void check_type(Compilation& compilation, const Node& declaration);
void add_rules(Compilation& compilation, const Node* rules, const std::string& holder,
               Rulebook& book, Word trait = {});
void file_rule(const World& world, RuleId rule, Rulebook& book);
/// Whether a `without` above the layer names this action, or the word "grammar".
bool is_left_out(Compilation& compilation, std::string_view name, Layer layer);

}  // namespace twinlamp::native
