// Builds rules, events, actions and the order in which an action is performed.
#include <fmt/core.h>

#include "twinlamp/native/compiler/compilation.hpp"

namespace twinlamp::native {
namespace {

// Where a name is in one of the tables that are in the order of an enumeration.
template <class Enum, class Table, class Projection = std::identity>
std::optional<Enum> member_named(const Table& table, std::string_view name, Projection of = {}) {
  const auto found = std::ranges::find(table, name, of);
  if (found == std::end(table)) return std::nullopt;
  return static_cast<Enum>(found - std::begin(table));
}

std::vector<Role> roles_in(Compilation& compilation, const Node* names) {
  std::vector<Role> roles;
  for (const Node* name : compilation.scalars(names)) {
    if (const auto role = member_named<Role>(role_names, name->text)) {
      roles.push_back(*role);
    } else {
      compilation.mistakes.unknown(name->place, "part", name->text, role_names);
    }
  }
  return roles;
}

template <class Id>
std::vector<bool> triggers_in(Compilation& compilation, const Node& names, const Names<Id>& ids,
                              NameSort name_sort) {
  const std::string_view sort = name_sort == NameSort::event ? "event" : "action";
  std::vector<bool> triggers(ids.size() + 1, names.is("any"));
  if (names.each().empty()) compilation.mistakes.add(names.place, fmt::format("name an {}", sort));
  if (names.is("any")) return triggers;
  for (const Node* name : compilation.scalars(&names)) {
    const Id id = id_named(ids, compilation.name_in(*name, name_sort));
    if (!exists(id)) compilation.mistakes.unknown(name->place, sort, name->text, ids);
    triggers[index_of(id)] = true;
  }
  return triggers;
}

RuleId add_rule(Compilation& compilation, Rule rule, const Node& node, const std::string& holder,
                const std::string& usual_name) {
  const auto is_rule_key = [](const Node& entry) { return has_key(rule_keys, entry.key); };
  const Node& steps = compilation.steps_among(node, is_rule_key);
  const Node* id = node.find_given("id");
  Setting setting = Setting::of(holder);
  for (const Node& entry : node.items) {
    if (is_rule_key(entry) && entry.key != "id" && entry.key != "once") {
      setting = setting.under(entry);
    }
  }
  // What is inside a rule that has an id is known by that, whatever becomes of its conditions.
  rule.body = compilation.draft(Draft::Form::steps, steps, id ? id->text : usual_name, {},
                                id ? Setting::of(holder).under(*id) : setting);
  const std::string unique = compilation.world[rule.body].name;
  if (node.find("when") || node.find("noun") || node.find("second")) {
    rule.condition = compilation.draft(Draft::Form::rule_condition, node, unique + ", when");
  }
  if (compilation.flag(node.find("once"))) {
    rule.fired = compilation.add_variable({unique + ", once", Variable::Purpose::once});
    Fingerprint fingerprint = fingerprint_of(steps, setting);
    if (id) fingerprint.id = static_cast<std::uint32_t>(stable_hash(id->text)) | 1U;
    add_unnamed_part(compilation.world, setting,
                     {.kind = UnnamedPart::Kind::once,
                      .fingerprint = fingerprint,
                      .index = static_cast<std::int32_t>(rule.fired),
                      .cells = 1});
  }
  compilation.world.rules.push_back(std::move(rule));
  return static_cast<RuleId>(compilation.world.rules.size() - 1);
}

void reject_part(Compilation& compilation, const Node& rule) {
  if (const Node* part = rule.find("as")) {
    compilation.mistakes.add(part->key_place(), "only an entity's rule for an action has \"as\"");
  }
}

std::optional<RuleId> read_rule(Compilation& compilation, const Node& node,
                                const std::string& holder, Word trait) {
  const World& world = compilation.world;
  const auto is_moment = [](const Node& entry) { return has_key(moment_keys, entry.key); };
  const std::span<const Node> entries = compilation.entries(&node);
  if (std::ranges::count_if(entries, is_moment) != 1) {
    compilation.mistakes.add(
        node.place, "a rule has just one of before, instead, report, after, blocked and on");
    return std::nullopt;
  }
  const Node& names = *std::ranges::find_if(entries, is_moment);
  Rule rule;
  rule.moment = member_named<Moment>(moment_keys, names.key, &Key::name).value();
  rule.triggers = rule.moment == Moment::on
                      ? triggers_in(compilation, names, world.event_ids, NameSort::event)
                      : triggers_in(compilation, names, world.action_ids, NameSort::action);
  if (rule.moment != Moment::on && !names.each().empty()) {
    rule.first_action = world.action_named(compilation.name_in(names.each()[0], NameSort::action));
  }
  const Node* parts = node.find("as") ? node.find("as") : compilation.root.find("rules_as");
  for (const Role role : roles_in(compilation, parts)) rule.roles |= bit_of(role);
  if (rule.moment == Moment::on) reject_part(compilation, node);
  rule.filters_noun = node.find("noun") != nullptr;
  rule.trait = trait;

  std::string name = fmt::format("{}: {}", holder, names.key);
  for (const Node& trigger : names.each()) name += " " + trigger.text;
  return add_rule(compilation, std::move(rule), node, holder, name);
}

// The rules of the world or of an action, which no entity holds.
void add_unheld_rules(Compilation& compilation, const Node* rules, const std::string& name,
                      Rulebook& book) {
  if (!rules) return;
  for (const Node& rule : rules->each()) reject_part(compilation, rule);
  add_rules(compilation, rules, name, book);
}

Node as_step(const Node& steps) {
  Node step = steps;
  step.shape = Node::Shape::mapping;
  step.items.clear();
  return step.set("do", steps);
}

void build_events(Compilation& compilation) {
  World& world = compilation.world;
  for (const Node& written : compilation.section("events")) {
    if (written.is_blank() || (written.is_mapping() && written.items.empty())) continue;
    const Node& body = written.is_mapping() ? written : compilation.keep(as_step(written));
    for (const Node& entry : body.items) {
      if (has_key(rule_keys, entry.key) && entry.key != "once" && entry.key != "when") {
        compilation.mistakes.add(entry.key_place(), "an event has only once, when and steps");
      }
    }
    const EventId event = world.event_named(body.key);
    Rule rule;
    rule.moment = Moment::on;
    rule.triggers.resize(world.events.size(), true);
    const std::string name = "event " + body.key;
    const RuleId id = add_rule(compilation, std::move(rule), body, name, name);
    file_rule(world, id, world.events[index_of(event)].of_world);
  }
}

void build_world_rules(Compilation& compilation) {
  World& world = compilation.world;
  Rulebook all;
  add_unheld_rules(compilation, compilation.root.find("rules"), "world", all);
  for (const RuleId id : all.rules) {
    const Rule& rule = world[id];
    for (std::size_t i = 1; i < rule.triggers.size(); ++i) {
      if (!rule.triggers[i]) continue;
      file_rule(world, id,
                rule.moment == Moment::on ? world.events[i].of_world : world.actions[i].of_world);
    }
  }
}

void build_action(Compilation& compilation, const Node& body) {
  Action& action = compilation.world.actions[index_of(compilation.world.action_named(body.key))];
  const auto is_dropped = [&](const Node& entry) {
    return is_left_out(compilation, body.key, entry.layer);
  };
  const auto phase = [&](std::string_view key) {
    const Node* steps = body.find(key);
    if (!steps || is_dropped(*steps) || steps->is("none")) return RoutineId{};
    return compilation.draft(Draft::Form::steps, *steps, fmt::format("{}.{}", body.key, key));
  };
  action.validate = phase("validate");
  action.execute = phase("execute");
  action.report = phase("report");
  action.blocked = phase("blocked");
  add_unheld_rules(compilation, body.find("rules"), "action " + body.key, action.own);

  const Node* const* declared = lookup(compilation.record_types, "action_fields");
  const auto is_field = [&](const Node& entry) { return declared && (*declared)->find(entry.key); };
  for (const Node& entry : compilation.entries(&body)) {
    if (has_key(action_keys, entry.key) || is_field(entry)) continue;
    std::vector<std::string_view> fields;
    for (const Node& field : compilation.entries(declared ? *declared : nullptr)) {
      fields.push_back(field.key);
    }
    compilation.mistakes.unknown(entry.key_place(), "key", entry.key, action_keys, fields);
  }
  if (!declared) return;
  const Node& fields = compilation.steps_among(
      body, [&](const Node& entry) { return !is_field(entry) || is_dropped(entry); });
  action.fields = value_of(compilation, fields, "action_fields", body.key);
}

void build_stage(Compilation& compilation, const Node& stage) {
  World& world = compilation.world;
  if (stage.is_scalar()) {
    if (const auto phase = member_named<Phase>(phase_keys, stage.text, &Key::name)) {
      world.order.emplace_back(*phase);
    } else if (const RoutineId procedure =
                   world.procedure_named(compilation.name_in(stage, NameSort::routine));
               exists(procedure)) {
      world.order.emplace_back(procedure);
    } else {
      compilation.mistakes.unknown(stage.place, "phase or procedure", stage.text, phase_keys,
                                   world.procedures);
    }
    return;
  }
  const Keys moments = moment_keys.first(index_of(Moment::on));
  for (const Node& entry : compilation.entries(&stage)) {
    if (const auto moment = member_named<Moment>(moments, entry.key, &Key::name)) {
      world.order.emplace_back(Consultation{*moment, roles_in(compilation, &entry)});
    } else {
      compilation.mistakes.unknown(entry.key_place(), "kind of rule", entry.key, moments);
    }
  }
}

}  // namespace

void file_rule(const World& world, RuleId rule, Rulebook& book) {
  book.rules.push_back(rule);
  book.moments |= bit_of(world[rule].moment);
}

void add_rules(Compilation& compilation, const Node* rules, const std::string& holder,
               Rulebook& book, Word trait) {
  if (!rules) return;
  for (const Node& node : rules->each()) {
    if (const auto rule = read_rule(compilation, node, holder, trait)) {
      file_rule(compilation.world, *rule, book);
    }
  }
}

bool is_left_out(Compilation& compilation, std::string_view name, Layer layer) {
  const Node* without = compilation.root.find("without");
  return without && layer != Layer::borrowed &&
         std::ranges::any_of(without->each(), [&](const Node& item) {
           return item.layer > layer && (item.is(name) || item.is("actions"));
         });
}

void build_actions(Compilation& compilation) {
  for (const Node* name : compilation.scalars(compilation.root.find("without"))) {
    if (!name->is("actions") && !name->is("grammar")) compilation.action(name->text, name->place);
  }
  for (const Node& body : compilation.section("actions")) {
    build_action(compilation, body);
  }
  build_events(compilation);
  build_world_rules(compilation);
  if (const Node* order = compilation.root.find("order")) {
    for (const Node& stage : order->each()) build_stage(compilation, stage);
  }
}

}  // namespace twinlamp::native
