#include "twinlamp/session/authoring/solving/moves.hpp"

#include <algorithm>
#include <map>

#include "twinlamp/native/world/contents.hpp"
#include "twinlamp/session/authoring/solving/facts.hpp"
#include "twinlamp/session/authoring/usage.hpp"

namespace twinlamp::solving {
namespace {

using namespace native;

constexpr int longest_menu = 12;

std::vector<Slot> slots_of(const GrammarLine& line) {
  std::vector<Slot> slots;
  for (const Element& element : line.elements) {
    if (element.is_slot()) slots.push_back(element.slot);
  }
  return slots;
}

/// Lines with the same shape make the same commands, so one of them is enough.
std::vector<const GrammarLine*> distinct_lines(const World& world) {
  std::map<std::pair<ActionId, std::vector<SlotKind>>, const GrammarLine*> plainest;
  for (const GrammarLine& line : world.grammar.lines) {
    const Action& action = world[line.action];
    const bool is_stock = world[exists(action.execute) ? action.execute : action.report].stock;
    std::vector<SlotKind> kinds;
    for (const Slot& slot : slots_of(line)) kinds.push_back(slot.kind);
    // These are SCORE, SAVE, QUIT and the like.
    if (field_of(world, action.fields, "free") && is_stock && kinds.empty()) continue;
    const auto is_plain = [&](const GrammarLine& candidate) {
      const std::vector<Word>& verbs = candidate.elements.front().words;
      return !verbs.empty() && action.name.starts_with(world[verbs.front()]);
    };
    const GrammarLine*& known = plainest[{line.action, kinds}];
    if (known == nullptr || (is_plain(line) && !is_plain(*known))) known = &line;
  }
  std::vector<const GrammarLine*> lines;
  for (const auto& [shape, line] : plainest) lines.push_back(line);
  // Where two commands come to the same, the one that is tried first is kept.
  std::ranges::stable_sort(lines, {},
                           [](const GrammarLine* line) { return slots_of(*line).size(); });
  return lines;
}

std::string name_of(const World& world, EntityId entity) {
  const Entity& named = world[entity];
  std::string text;
  for (const Word word : named.name.empty() ? named.nouns : named.name) {
    text += (text.empty() ? "" : " ") + world[word];
  }
  return text;
}

/// The name, with a further word if another thing in sight answers to all of it.
std::string distinct_name(const World& world, EntityId entity,
                          const std::vector<EntityId>& others) {
  const Entity& named = world[entity];
  for (const EntityId other : others) {
    const auto shared = [&](Word word) { return world[other].answers_to(word); };
    if (other == entity || !std::ranges::all_of(named.name, shared)) continue;
    const auto adjective = std::ranges::find_if_not(named.adjectives, shared);
    if (adjective != named.adjectives.end())
      return world[*adjective] + " " + name_of(world, entity);
    const auto noun = std::ranges::find_if_not(named.nouns, shared);
    if (noun != named.nouns.end()) return world[*noun];
  }
  return name_of(world, entity);
}

}  // namespace

/// The moves of one position, as they are gathered.
class MoveMaker::Listing {
 public:
  Listing(const MoveMaker& maker, Game& game, const Situations* fruitless)
      : maker_(maker), world_(*maker.world_), state_(game.state()), fruitless_(fruitless) {
    std::vector<EntityId> seen;
    game.inspect([&](Turn& turn) {
      const Value list = turn.call(world_.procedure_named("in_sight"));
      for (const Value item : turn.scratch().items(list)) seen.push_back(item.entity());
    });
    for (const EntityId entity : seen) {
      things_.push_back({distinct_name(world_, entity, seen), entity, state_of(entity),
                         state_.is_inside(entity, world_.player)});
    }
    for (EntityId holder = world_.player; exists(holder); holder = state_.parent(holder)) {
      around_.push_back(&maker.interests_.of(holder));
    }
    const EntityId region = state_.get(state_.root(world_.player), world_.hooks.region).entity();
    if (exists(region)) around_.push_back(&maker.interests_.of(region));
    around_.push_back(&maker.interests_.of_world());
    posture_ = state_of(world_.player);
  }

  std::vector<Move> gather() && {
    if (const Value captor = state_[world_.hooks.captor]) {
      add_answers(captor);
      return std::move(moves_);
    }
    const auto waits =
        std::ranges::find(maker_.lines_, world_.action_named("wait"), &GrammarLine::action);
    if (waits != maker_.lines_.end()) moves_.push_back({spell(**waits, {})});
    if (state_[world_.variable_named("talking_to")]) add_choices();
    for (const GrammarLine* line : maker_.lines_) add_line(*line, "");
    for (const Interest* interest : around_) {
      if (!interest->reads_lines) continue;
      for (const std::string& text : literals({interest}, true)) moves_.push_back({text});
    }
    return std::move(moves_);
  }

 private:
  std::uint64_t state_of(EntityId entity) const {
    const EntityId holder = state_.parent(entity);
    const bool on_floor = holder == state_.root(entity);
    std::uint64_t hash = mix(index_of(entity), on_floor ? 0 : index_of(holder));
    hash = mix(hash, exists(state_.first_child(entity)) ? 1 : 0);
    for (std::size_t i = index_of(column::name) + 1; i < world_.columns; ++i) {
      hash = mix(hash, state_.get(entity, static_cast<Word>(i)).index());
    }
    return hash;
  }

  void add_choices() {
    for (int choice = 1; choice <= longest_menu; ++choice)
      moves_.push_back({std::to_string(choice)});
  }

  void add_answers(Value captor) {
    Usage usage(world_);
    usage.add(captor);
    std::vector<std::string> answers{"yes", "no", "0"};
    for (const int number : usage.numbers) answers.push_back(std::to_string(number));
    for (const Word word : usage.words) answers.push_back(world_[word]);
    for (const std::string& answer : answers) moves_.push_back({answer});
  }

  std::string spell(const GrammarLine& line, const std::vector<const Filler*>& fillers) const {
    std::string text;
    auto filler = fillers.begin();
    for (const Element& element : line.elements) {
      const std::string& part = !element.is_slot()        ? world_[element.words.front()]
                                : filler != fillers.end() ? (*filler++)->text
                                                          : "";
      if (!text.empty() && part != ",") text += ' ';
      text += part;
    }
    return text;
  }

  void add_line(const GrammarLine& line, const std::string& address) {
    std::vector<const Filler*> fillers;
    fill(line, slots_of(line), fillers, address);
  }

  void fill(const GrammarLine& line, const std::vector<Slot>& slots,
            std::vector<const Filler*>& fillers, const std::string& address) {
    if (fillers.size() == slots.size()) return offer(line, fillers, address);
    const SlotKind kind = slots[fillers.size()].kind;
    if (kind == SlotKind::order) return add_orders(line, fillers, address);

    const bool wants_held = fruitless_ != nullptr && slots.size() > 1 &&
                            field_of(world_, slots[fillers.size()].hints, "held");
    std::vector<Filler> typed;
    if (kind == SlotKind::number || kind == SlotKind::text) {
      std::vector<const Interest*> interests{&maker_.interests_.of(line.action)};
      for (const Interest* interest : around_) {
        if (interest->any_actions[index_of(line.action)] &&
            interest != &maker_.interests_.of_world())
          interests.push_back(interest);
      }
      for (const Filler* earlier : fillers)
        interests.push_back(&maker_.interests_.of(earlier->entity));
      for (std::string& text : literals(interests, kind == SlotKind::text)) {
        const std::uint64_t hash = std::hash<std::string>{}(text);
        typed.push_back({std::move(text), {}, hash});
      }
    }
    for (const Filler& filler : kind == SlotKind::thing       ? things_
                                : kind == SlotKind::direction ? maker_.directions_
                                                              : typed) {
      if (!fillers.empty() && fillers.back() == &filler) continue;
      if (wants_held && !filler.held) continue;
      fillers.push_back(&filler);
      fill(line, slots, fillers, address);
      fillers.pop_back();
    }
  }

  void add_orders(const GrammarLine& line, const std::vector<const Filler*>& fillers,
                  const std::string& address) {
    if (!address.empty() || fillers.empty() ||
        !maker_.interests_.of(fillers.front()->entity).takes_orders)
      return;
    ordered_ = fillers.front();
    for (const GrammarLine* order : maker_.lines_) {
      if (fruitless_ == nullptr || slots_of(*order).size() < 2)
        add_line(*order, spell(line, fillers));
    }
    ordered_ = nullptr;
  }

  /// What speaks for a line here, whatever fills its slots.
  struct Weight {
    const GrammarLine* line = nullptr;
    bool could_act = false;
    bool authored = false;
  };

  Weight weigh(const GrammarLine& line, std::size_t slots) const {
    const std::size_t action = index_of(line.action);
    const bool acts = maker_.interests_.of(line.action).acts;
    Weight weight{&line, acts || exists(world_[line.action].execute), acts || slots == 0};
    for (const Interest* interest : around_) {
      weight.could_act |= interest->any_actions[action] || (interest->acts && slots == 0);
      weight.authored |= interest->actions[action] && slots < 2;
    }
    return weight;
  }

  void offer(const GrammarLine& line, const std::vector<const Filler*>& fillers,
             const std::string& address) {
    const std::size_t action = index_of(line.action);
    if (&line != weighed_.line) weighed_ = weigh(line, fillers.size());
    bool could_act = weighed_.could_act;
    bool authored = weighed_.authored;
    std::uint64_t situation = mix(posture_, &line - world_.grammar.lines.data());
    for (const Filler* filler : fillers) {
      const Interest& interest = maker_.interests_.of(filler->entity);
      could_act |= interest.any_actions[action] || interest.acts;
      authored |=
          interest.actions[action] || (interest.acts && filler == fillers.back() && could_act);
      if (state_.get(filler->entity, world_.hooks.direction)) {
        authored |= fillers.size() == 1;
        situation = mix(situation, index_of(state_.root(world_.player)));
      }
      // Whether a thing can be taken depends on what is already held.
      authored |= line.action == take_ && !state_.get(filler->entity, fixed_);
      situation = mix(situation, filler->state);
    }
    if (ordered_ != nullptr) {
      could_act |= maker_.interests_.of(ordered_->entity).any_actions[action];
      authored = false;
      situation = mix(situation, ordered_->state);
    }
    if (!could_act || (!authored && fruitless_ != nullptr && fruitless_->contains(situation)))
      return;
    moves_.push_back({address + spell(line, fillers), authored ? 0 : situation});
  }

  const MoveMaker& maker_;
  const World& world_;
  const State& state_;
  const Situations* fruitless_;
  std::vector<Filler> things_;
  std::vector<const Interest*> around_;  ///< The player, what holds the player, and the world.
  ActionId take_ = world_.action_named("take");
  Word fixed_ = world_.property_named("fixed");
  std::uint64_t posture_ = 0;
  const Filler* ordered_ = nullptr;
  Weight weighed_;
  std::vector<Move> moves_;
};

MoveMaker::MoveMaker(const World& world)
    : world_(&world), lines_(distinct_lines(world)), interests_(world) {
  std::map<EntityId, std::string> direction_words;
  for (const Word word : world.grammar.alphabetical) {
    const Meaning& meaning = world.grammar.meanings.at(word);
    if (!meaning.has(Use::direction)) continue;
    std::string& known = direction_words[meaning.value.entity()];
    if (known.empty() || world[word] == world[meaning.value.entity()].id) known = world[word];
  }
  for (const auto& [direction, text] : direction_words)
    directions_.push_back({text, direction, index_of(direction)});
}

std::vector<Move> MoveMaker::moves(Game& game, const Situations* fruitless) const {
  return Listing(*this, game, fruitless).gather();
}

}  // namespace twinlamp::solving
