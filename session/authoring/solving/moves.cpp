#include "twinlamp/session/authoring/solving/moves.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "twinlamp/native/world/contents.hpp"
#include "twinlamp/native/world/tokens.hpp"
#include "twinlamp/session/authoring/solving/situation.hpp"

namespace twinlamp::solving {

using namespace native;

/// The moves of one actor at one position, as they are gathered.
class MoveMaker::Listing {
 public:
  Listing(const MoveMaker& maker, Turn& turn, const Situation& situation, const HashSet* fruitless,
          EntityId actor, Moves& moves)
      : maker_(maker),
        world_(*maker.world_),
        turn_(turn),
        state_(turn.state()),
        situation_(situation),
        fruitless_(fruitless),
        actor_(actor),
        room_(state_.root(actor)),
        moves_(moves) {
    for (EntityId holder = actor; exists(holder); holder = state_.parent(holder))
      around_.push_back(holder);
    if (const EntityId region = state_.get(room_, world_.hooks.region).entity(); exists(region))
      around_.push_back(region);
    around_.emplace_back();
    acts_around_ = std::ranges::any_of(
        around_, [&](EntityId holder) { return maker.interests_.of(holder).in_any_action.acts; });
    look_round();
  }

  void add_commands(const std::string& address = "") {
    address_ = address;
    for (const Form& form : maker_.forms_) {
      begin(form);
      if (!may_be_ordered(form) || (form.needs_rule && !may_meet_rule_)) continue;
      // RESTART would get out of any dead end.
      const bool is_wanted = fruitless_ == nullptr && world_[form.line->action].name != "restart";
      if (!form.is_housekeeping || has_rule_ || is_wanted) fill(0, form_hash_);
    }
  }

  /// What is typed by itself: a choice from a menu, or whatever a rule reads from the line.
  void add_bare_lines() {
    const EntityId talker = state_[world_.variable_named("talking_to")].entity();
    const Value menu = turn_.get(talker, world_.property_named("menu"));
    for (std::size_t choice = 1; choice <= turn_.scratch().items(menu).size(); ++choice)
      moves_.list.push_back({.text = std::to_string(choice), .has_rule = true});
    for (const EntityId holder : around_) {
      const Interest& interest = maker_.interests_.of(holder).in_lines;
      if (interest.has_rules)
        add_lines(interest, holder, mix(situation_.read_by(interest), index_of(holder)));
    }
  }

  /// With the library `schedules`, waits until the next time at which something may happen.
  void add_long_wait() {
    const RoutineId next_errand = world_.procedure_named("minutes_to_next_errand");
    if (!exists(next_errand) || !world_[next_errand].stock) return;
    constexpr int day = 24 * 60;
    const int now = state_[world_.hooks.time].as_number();
    int wait = turn_.call(next_errand).as_number();
    for (const std::string& literal : maker_.interests_.all_literals()) {
      const int time = number_in(literal).value_or(0);
      if (maker_.facts_->matters(world_.hooks.time) && time >= 60 && time < day && time != now)
        wait = std::min(wait, (time - now + day) % day);
    }
    const int then = (now + wait) % day;
    moves_.list.push_back({fmt::format("wait until {}:{:02} {}", (then / 60 + 11) % 12 + 1,
                                       then % 60, then < day / 2 ? "am" : "pm")});
  }

  void add_answers_to(Value captor) {
    for (const char* answer : {"no", "yes", "0"}) moves_.list.push_back({answer});
    add_lines(interest_of(static_cast<RoutineId>(captor.index())), captor.owner(), 0);
  }

 private:
  struct Filler {
    EntityId entity{};
    const Interests* interests = nullptr;
    std::uint64_t hash = 0;       ///< Of this very thing, as it is now.
    std::uint64_t likeness = 0;   ///< The same for things that the library treats alike.
    bool is_asked_about = false;  ///< Some condition asks where it is, or what it holds.
    bool held = false;
    bool always_tried = false;  ///< An exit that can be gone through, or a thing to take.
    std::string text;           ///< A thing's is found when it is first needed.
  };

  void look_round() {
    seen_ = things_in_sight(turn_, actor_);
    const Value is_lit = turn_.call(world_.procedure_named("has_light"));
    for (const EntityId entity : seen_) things_.push_back(filler_for(entity));
    const EntityId holder = state_.parent(actor_);
    posture_ = mix(mix(index_of(actor_), situation_.of_properties(actor_)),
                   (holder == room_ ? 0 : 2 * index_of(holder)) + (is_lit ? 1 : 0));

    const Value exits = turn_.get(room_, world_.hooks.exits);
    const std::uint64_t of_exits =
        mix(index_of(room_), situation_.read_by(maker_.interests_.of(room_).in_properties));
    for (const auto& [direction, word] : maker_.directions_) {
      const bool is_exit = static_cast<bool>(turn_.item(exits, direction));
      directions_.push_back({.entity = direction,
                             .hash = mix(index_of(direction), is_exit ? of_exits : 0),
                             .always_tried = is_exit,
                             .text = word});
    }
  }

  Filler filler_for(EntityId entity) {
    const Interests& interests = maker_.interests_.of(entity);
    const EntityId holder = state_.parent(entity);
    const bool held = state_.is_inside(entity, actor_);
    const bool is_loose = !held && !state_.get(entity, fixed_) && state_.get(entity, thing_);
    if (is_loose && actor_ == state_.player() && !moves_.hands_are_full) {
      const int capacity = state_.get(actor_, capacity_).as_number();
      moves_.hands_are_full =
          (capacity == 0 || state_.get(entity, weight_).as_number() <= capacity) &&
          !turn_.call(has_room_for_, {actor_, entity});
    }
    std::uint64_t place = held ? 1 : 0;
    if (holder != room_ && holder != actor_) place += maker_.interests_.likeness(state_, holder);
    if (entity != actor_ && exists(state_.first_child(entity)))
      place = mix(place, maker_.interests_.likeness(state_, state_.first_child(entity)));
    const std::uint64_t read = situation_.read_by(interests.in_properties) +
                               situation_.roughly_read_by(interests.in_any_action);
    const std::uint64_t hash =
        mix(mix(index_of(entity), place + read), situation_.of_properties(entity));
    const auto asks = [&](const auto& pair) {
      return pair.first == entity || pair.second == entity;
    };
    return {entity,
            &interests,
            hash,
            read != 0 ? hash : mix(maker_.interests_.likeness(state_, entity), place),
            std::ranges::any_of(maker_.goals_->placements, asks),
            held,
            is_loose};
  }

  const Interest& interest_of(RoutineId routine) const {
    const auto [known, is_new] = maker_.interests_of_routines_.try_emplace(routine);
    if (is_new) {
      Usage usage(world_);
      usage.add(routine);
      known->second = interest_in(world_, usage);
    }
    return known->second;
  }

  /// Adds the answers that are for the action, or for a bare line if that is none.
  void add_answers(Typing& typing, ActionId action, const std::vector<EntityId>& holders) const {
    for (const Answer& answer : maker_.goals_->answers) {
      const bool is_for_action = answer.actions.empty() || answer.actions[index_of(action)];
      if (!is_for_action || std::ranges::count(holders, answer.holder) == 0) continue;
      typing.add(answer, situation_.read_by(interest_of(answer.routine)), maker_.passing_numbers_);
    }
    if (fruitless_ != nullptr) return;
    for (const std::string& text : maker_.interests_.all_literals()) typing.add(text);
  }

  void add_lines(const Interest& interest, EntityId holder, std::uint64_t situation) {
    for (const bool numbers_only : {true, false}) {
      Typing typing(turn_, numbers_only);
      add_answers(typing, {}, {holder, {}});
      typing.add(interest, holder);
      for (const std::string& text : typing.texts()) {
        const std::uint64_t hash =
            situation == 0 ? 0 : mix(situation, std::hash<std::string>{}(text));
        if (fruitless_ == nullptr || hash == 0 || !fruitless_->contains(hash))
          moves_.list.push_back({.text = text, .situation = hash, .has_rule = true});
      }
    }
  }

  void begin(const Form& form) {
    form_ = &form;
    action_ = index_of(form.line->action);
    form_hash_ = mix(posture_, &form - maker_.forms_.data());
    if (form.slots.empty()) form_hash_ = mix(form_hash_, situation_.of_library());
    if (form.slots.empty() || form.line->action == go_) {
      form_hash_ = mix(form_hash_, situation_.read_by(maker_.interests_.of(room_).in_properties));
    }
    has_rule_ = false;
    for (const EntityId holder : around_) {
      const Interests& interests = maker_.interests_.of(holder);
      const std::uint64_t read = situation_.read_by(interests.by_action[action_]) +
                                 situation_.roughly_read_by(interests.in_any_action);
      if (read != 0) form_hash_ = mix(form_hash_, read + index_of(holder));
      const bool applies = holder != actor_ || interests.actions_as_actor.contains(action_);
      has_rule_ = has_rule_ || (applies && interests.by_action[action_].acts);
    }
    tries_anything_ = fruitless_ == nullptr || has_rule_ || acts_around_ ||
                      maker_.interests_.of({}).by_action[action_].has_rules ||
                      (form.slots.empty() && maker_.interests_.of(room_).in_properties.acts);
    may_meet_rule_ = tries_anything_;
    // A thing that no rule singles out stands for all that are like it.
    for (std::size_t i = 0; i < things_.size(); ++i) {
      const Filler& thing = things_[i];
      may_meet_rule_ = may_meet_rule_ || (!form.slots.empty() && brings_rule(thing));
      const Interest& interest = thing.interests->by_action[action_];
      const bool is_singled_out =
          interest.has_rules || has_rule_ || (thing.is_asked_about && maker_.puts_things_[action_]);
      hashes_[i] = is_singled_out ? thing.hash + situation_.read_by(interest) : thing.likeness;
    }
  }

  /// A character's topics, gifts and menu are not read when it is tied up or poured out.
  bool is_only_handled(const Filler& thing) const {
    const auto wants_character = [&](const std::vector<Word>& traits) {
      return std::ranges::count(traits, character_) != 0;
    };
    return form_->slots.size() > 1 && state_.get(thing.entity, character_) &&
           std::ranges::none_of(form_->wanted_traits, wants_character);
  }

  /// Whether the author has given the thing something to do that the action in hand could set off.
  bool brings_rule(const Filler& thing) const {
    return thing.interests != nullptr &&
           (thing.interests->by_action[action_].acts || thing.interests->in_any_action.acts ||
            (thing.interests->in_properties.acts && !is_only_handled(thing)));
  }

  /// Whether either a rule or the library could make something of the chosen things.
  bool could_matter() const {
    bool suits = !form_->needs_rule;
    for (std::size_t i = 0; i < form_->slots.size(); ++i) {
      if (brings_rule(*chosen_[i])) return true;
      const std::vector<Word>& traits = form_->wanted_traits[i];
      const auto has = [&](Word trait) { return !!state_.get(chosen_[i]->entity, trait); };
      suits = suits && (traits.empty() || std::ranges::any_of(traits, has));
    }
    return suits || tries_anything_;
  }

  /// Whether the two things could have more to do with each other than their like would.
  bool are_linked(const Filler& a, const Filler& b) const {
    const auto looks_at = [&](const Interests& rules, EntityId other) {
      return rules.by_action[action_].acts || rules.in_any_action.acts ||
             rules.named.contains(other);
    };
    return a.interests != nullptr &&
           (looks_at(*a.interests, b.entity) || looks_at(*b.interests, a.entity));
  }

  bool may_be_ordered(const Form& form) {
    if (actor_ == state_.player() || fruitless_ == nullptr || has_rule_) return true;
    const Value obeys = turn_.get(actor_, world_.property_named("obeys"));
    return initial_value(world_, actor_, "obedient") ||
           maker_.interests_.of(actor_).in_any_action.acts ||
           std::ranges::count(turn_.scratch().items(obeys), Value(form.line->action)) != 0;
  }

  std::vector<Filler> typed_fillers(std::size_t slot) {
    std::vector<EntityId> holders = around_;
    for (std::size_t i = 0; i < slot; ++i) holders.push_back(chosen_[i]->entity);
    // In SAY X TO Y, whose rules are wanted is not known yet.
    const bool listener_follows = slot + 1 < form_->slots.size();
    if (listener_follows) holders.insert(holders.end(), seen_.begin(), seen_.end());
    Typing typing(turn_, form_->slots[slot].kind == SlotKind::number);
    add_answers(typing, form_->line->action, holders);
    for (const EntityId holder : holders) {
      const Interests& interests = maker_.interests_.of(holder);
      for (const Interest* interest : {&interests.by_action[action_], &interests.in_any_action}) {
        if (interest->acts && interest->reads_typed) typing.add(*interest, holder);
      }
      if (interests.in_properties.acts) typing.add(interests.in_properties, holder);
    }
    std::vector<Filler> fillers;
    for (const std::string& text : typing.texts()) {
      const bool needs_quoting = text.find_first_of(".,;!?") != std::string::npos;
      fillers.push_back({.hash = std::hash<std::string>{}(text),
                         .text = needs_quoting ? '"' + text + '"' : text});
    }
    return fillers;
  }

  void fill(std::size_t slot, std::uint64_t hash) {
    if (slot == form_->slots.size()) return offer(hash);
    if (slot == chosen_.size()) return;
    const SlotKind kind = form_->slots[slot].kind;
    if (kind == SlotKind::order) return add_orders(slot);
    if (kind != SlotKind::thing) {
      std::vector<Filler> typed =
          kind == SlotKind::direction ? std::vector<Filler>{} : typed_fillers(slot);
      for (Filler& filler : kind == SlotKind::direction ? directions_ : typed) {
        chosen_[slot] = &filler;
        fill(slot + 1, mix(hash, filler.hash));
      }
      return;
    }
    if (const Value trait = field_of(world_, form_->slots[slot].hints, "anywhere"))
      fill_from_anywhere(slot, hash, static_cast<Word>(trait.index()));
    const bool only_held =
        fruitless_ != nullptr && form_->slots.size() > 1 && form_->wants_held[slot];
    for (std::size_t i = 0; i < things_.size(); ++i) {
      Filler& thing = things_[i];
      // Scenery is taken for nobody, but a rule may be about putting it or using it.
      if (only_held && !thing.held && !thing.interests->by_action[action_].acts) continue;
      if (fruitless_ != nullptr && slot > 0 && chosen_[0] == &thing) continue;
      if (fruitless_ != nullptr && thing.entity == actor_ && actor_ != state_.player()) continue;
      chosen_[slot] = &thing;
      const bool is_linked = slot > 0 && are_linked(*chosen_[0], thing);
      fill(slot + 1, mix(hash, hashes_[i] + (is_linked ? mix(chosen_[0]->hash, thing.hash) : 0)));
    }
  }

  void fill_from_anywhere(std::size_t slot, std::uint64_t hash, Word trait) {
    for (const EntityId entity : entities_of(world_)) {
      if (!state_.get(entity, trait) || std::ranges::count(seen_, entity) != 0) continue;
      Filler filler = filler_for(entity);
      chosen_[slot] = &filler;
      const Interest& interest = filler.interests->by_action[action_];
      fill(slot + 1, mix(hash, filler.hash + situation_.read_by(interest)));
    }
  }

  std::string text_of(std::size_t slots) {
    std::vector<std::string_view> texts;
    for (Filler* filler : std::span(chosen_).first(slots)) {
      if (filler->text.empty()) filler->text = distinct_name(world_, filler->entity, seen_);
      texts.emplace_back(filler->text);
    }
    return address_ + spell(world_, *form_, texts);
  }

  void add_orders(std::size_t slot) {
    if (actor_ != state_.player() || slot == 0 || chosen_[0]->interests == nullptr) return;
    const EntityId ordered = chosen_[0]->entity;
    if (ordered == actor_ || !chosen_[0]->interests->takes_orders) return;
    Listing(maker_, turn_, situation_, fruitless_, ordered, moves_).add_commands(text_of(slot));
  }

  void offer(std::uint64_t hash) {
    if (!could_matter()) return;
    const std::size_t slots = form_->slots.size();
    if (slots == 1) {
      const Filler& filler = *chosen_[0];
      // Whether putting a thing down is of any use depends on the place.
      if (filler.held && (moves_.hands_are_full ||
                          maker_.goals_->asks_about(filler.entity, state_.parent(actor_)))) {
        if (maker_.puts_things_[action_]) hash = mix(hash, filler.hash);
      }
      if (filler.always_tried && form_->line->action == (filler.interests ? take_ : go_)) hash = 0;
    }
    if (hash != 0 && fruitless_ != nullptr && fruitless_->contains(hash)) return;
    Move move{text_of(slots), hash, {}, actor_ == state_.player() ? EntityId{} : actor_, has_rule_};
    for (std::size_t i = 0; i < slots; ++i) {
      const Interests* interests = chosen_[i]->interests;
      if (interests == nullptr) continue;
      if (!form_->slots[i].second) move.noun = chosen_[i]->entity;
      move.has_rule |= interests->by_action[action_].acts || interests->in_properties.acts;
    }
    moves_.list.push_back(std::move(move));
  }

  const MoveMaker& maker_;
  const World& world_;
  Turn& turn_;
  const State& state_;
  const Situation& situation_;
  const HashSet* fruitless_;
  EntityId actor_;
  EntityId room_;
  Moves& moves_;
  ActionId take_ = world_.action_named("take");
  ActionId go_ = world_.action_named("go");
  Word fixed_ = world_.property_named("fixed");
  Word thing_ = world_.property_named("thing");
  Word character_ = world_.property_named("character");
  Word weight_ = world_.property_named("weight");
  Word capacity_ = world_.property_named("capacity");
  RoutineId has_room_for_ = world_.procedure_named("has_room_for");

  /// The actor, what holds the actor, the region, and none for the world.
  std::vector<EntityId> around_;
  bool acts_around_ = false;  ///< One of those has a rule for any action that changes something.
  std::vector<EntityId> seen_;
  std::vector<Filler> things_;
  std::vector<Filler> directions_;
  std::uint64_t posture_ = 0;
  std::string address_;  ///< Such as "robot, ", for orders.

  // About the form in hand.
  const Form* form_ = nullptr;
  std::size_t action_ = 0;
  std::uint64_t form_hash_ = 0;
  bool has_rule_ = false;
  bool tries_anything_ = false;  ///< It is worth trying whatever its slots hold.
  bool may_meet_rule_ = false;   ///< So it is, or else something in sight has a rule for it.
  std::vector<std::uint64_t> hashes_ = std::vector<std::uint64_t>(world_.entities.size());
  std::array<Filler*, 3> chosen_{};
};

MoveMaker::MoveMaker(const World& world, const Goals& goals, const Facts& facts)
    : world_(&world),
      goals_(&goals),
      facts_(&facts),
      forms_(forms_of(world)),
      directions_(directions_of(world)),
      interests_(world),
      puts_things_(world.actions.size()) {
  for (const Form& form : forms_) {
    // Only an action that takes something held, and has an effect, can put it anywhere.
    if (std::ranges::count(form.wants_held, true) != 0 && exists(world[form.line->action].execute))
      puts_things_[index_of(form.line->action)] = true;
  }
}

Moves MoveMaker::moves(Game& game, const HashSet* fruitless, EntityId sent_away) const {
  Moves moves;
  const Situation situation(*world_, *facts_, game.state(), game.changes());
  const Value captor = game.state()[world_->hooks.captor];
  const auto waits = std::ranges::find(forms_, world_->action_named("wait"),
                                       [](const Form& form) { return form.line->action; });
  if (!captor && waits != forms_.end() && !exists(sent_away))
    moves.list.push_back({spell(*world_, *waits, {})});
  game.inspect([&](Turn& turn) {
    if (exists(sent_away))
      return Listing(*this, turn, situation, fruitless, sent_away, moves).add_commands();
    Listing listing(*this, turn, situation, fruitless, turn.state().player(), moves);
    captor.is(Sort::routine) ? listing.add_answers_to(captor) : listing.add_bare_lines();
    if (!captor) listing.add_long_wait();
    // The steps that capture a line may hand it on.
    if (!captor || fruitless == nullptr) listing.add_commands();
  });
  return moves;
}

}  // namespace twinlamp::solving
