#include "twinlamp/native/infocom_parser/scope.hpp"

#include <algorithm>
#include <utility>

namespace twinlamp::native::infocom_parser {

Things Scope::nearby(unsigned places, bool lit) {
  const auto among = [&](unsigned place) { return (places & place) != 0; };
  if (lit) search(room(), among(place::in_room), among(place::inside_room));
  search(turn_.world().player, among(place::held), among(place::inside_held));
  return std::exchange(found_, {});
}

Things Scope::scenery() {
  for (const Value shared : list_here(bindings_.shares)) {
    if (fits(shared.entity())) found_.push_back(shared);
  }
  for (const Value mentioned : list_here(bindings_.mentions)) {
    if (is_called(mentioned.entity(), wanted_.noun)) found_.push_back(mentioned);
  }
  if (found_.empty() && exists(bindings_.everywhere)) search(bindings_.everywhere, Depth::thorough);
  return std::exchange(found_, {});
}

EntityId Scope::room() const { return turn_.state().root(turn_.command().actor.entity()); }

void Scope::search(EntityId holder, bool children, bool contents) {
  if (!children && !contents) return;
  search(holder, !contents ? Depth::plain : children ? Depth::thorough : Depth::within);
}

void Scope::search(EntityId holder, Depth depth) {
  const State& state = turn_.state();
  for (EntityId child = state.first_child(holder); exists(child);
       child = state.next_sibling(child)) {
    turn_.evaluator().spend(1);
    if (depth != Depth::within && fits(child)) found_.push_back(child);
    if (!exists(state.first_child(child)) || child == turn_.world().player) continue;
    if (!has(child, bindings_.open) && !has(child, bindings_.transparent)) continue;
    if (has(child, bindings_.surface) || has(child, bindings_.searchable)) {
      search(child, Depth::thorough);
    } else if (depth != Depth::plain) {
      search(child, Depth::plain);
    }
  }
}

bool Scope::has(EntityId entity, Word trait) const {
  return exists(trait) && turn_.get(entity, trait);
}

bool Scope::is_called(EntityId entity, const Entry* noun) const {
  return std::ranges::count(bindings_.words[index_of(entity)].nouns, noun) != 0;
}

bool Scope::fits(EntityId entity) const {
  const EntityWords& words = bindings_.words[index_of(entity)];
  return (wanted_.noun != nullptr ? is_called(entity, wanted_.noun) : !words.nouns.empty()) &&
         (wanted_.adjective == 0 || std::ranges::count(words.adjectives, wanted_.adjective) != 0) &&
         (!exists(wanted_.trait) || has(entity, wanted_.trait)) && !has(entity, bindings_.hidden);
}

std::span<const Value> Scope::list_here(Word property) const {
  if (!exists(property)) return {};
  return turn_.scratch().items(turn_.get(room(), property));
}

}  // namespace twinlamp::native::infocom_parser
