#include "twinlamp/session/authoring/solving/frontier.hpp"

#include <algorithm>
#include <limits>

namespace twinlamp::solving {
namespace {

/// The share of turns that each kind of queue gets. Pressing on is usually right; the others get
/// the search out when it has pressed on into a dead end, and find the endings off the main way.
constexpr std::array<std::uint64_t, 7> shares{16, 4, 4, 10, 2, 2, 2};

/// A counter would otherwise be new for ever.
constexpr int most_values_of_a_cell = 200;

constexpr std::uint64_t any_progress = 1ULL << 40;
/// Ranks are made of a first consideration times this, plus a second.
constexpr std::int64_t outweighing = 1 << 20;

}  // namespace

std::optional<NodeId> Frontier::Queue::pop(const Graph& graph, Effort effort) {
  while (!heap_.empty()) {
    const NodeId node = ~heap_.top().second;
    heap_.pop();
    if (graph[node].tried < effort) return node;
  }
  return std::nullopt;
}

Frontier::Frontier(const Goals& goals, std::uint64_t head_start)
    : goals_(&goals),
      head_start_(head_start),
      pursuits_(goals.goals.size(), {.least_distance = std::numeric_limits<int>::max()}) {}

bool Frontier::has_new(const std::vector<Fact>& facts, std::uint64_t context) {
  bool found = false;
  for (const Fact& fact : facts) {
    if (!seen_.insert(mix(fact.hash, context)) || found) continue;
    found = ++values_seen_[mix(native::index_of(fact.cell), context)] <= most_values_of_a_cell;
  }
  return found;
}

void Frontier::add(const Arrival& arrival) {
  const auto progress = static_cast<std::uint64_t>(arrival.progress);
  const bool is_first = has_new(arrival.new_facts, progress);
  const bool is_second = has_new(arrival.facts, mix(progress, arrival.place));
  const Novelty novelty = is_first ? first : is_second ? second : stale;
  const std::int64_t rank = arrival.progress * outweighing + novelty;
  const auto push = [&](Kind kind, std::int64_t by) { queues_[kind].push(by, arrival.node); };
  push(patient, rank);
  push(thorough, rank);
  if (novelty != stale) push(furthest, rank);
  if (novelty != stale) push(scattered, static_cast<std::int64_t>(mix(arrival.node, 1) >> 1));
  if (novelty == first) push(freshest, rank);
  if (has_new(arrival.new_facts, any_progress)) push(unseen, rank);
  pursue(arrival);
}

// A goal is over once some position meets its conditions in its room, or reaches its ending.
void Frontier::pursue(const Arrival& arrival) {
  for (std::size_t goal = 0; goal < pursuits_.size(); ++goal) {
    Pursuit& pursuit = pursuits_[goal];
    const auto [distance, is_in_its_room] = arrival.closeness.goals[goal];
    pursuit.is_in_sight = pursuit.is_in_sight || is_in_its_room;
    if (pursuit.is_over || !pursuit.is_in_sight) continue;
    if (distance == 0 && is_in_its_room && goals_->goals[goal].ending.empty()) {
      queues_[unseen].push(arrival.progress * outweighing, arrival.node);
      pursuit = {.is_over = true};
      continue;
    }
    if (distance < pursuit.least_distance) pursuit.tries = 0;
    pursuit.least_distance = std::min(pursuit.least_distance, distance);
    const std::uint64_t context = mix(mix(goal, distance), arrival.progress);
    bool is_new = false;
    for (const Fact& fact : arrival.new_facts) is_new |= seen_.insert(mix(fact.hash, context));
    if (is_new) pursuit.queue.push(-distance * outweighing + arrival.progress, arrival.node);
  }
}

void Frontier::note_ending(const std::string& ending) {
  for (std::size_t goal = 0; goal < pursuits_.size(); ++goal) {
    if (goals_->goals[goal].ending == ending) pursuits_[goal] = {.is_over = true};
  }
}

std::optional<NodeId> Frontier::take(Kind kind, const Graph& graph) {
  if (kind != directed)
    return queues_[kind].pop(graph, kind == thorough ? Effort::every_move : Effort::likely_moves);
  // The goal that has had the fewest tries goes next. An ending gets more than the rest.
  constexpr std::uint64_t tries_for_ending = 8;
  while (true) {
    const auto next = std::ranges::min_element(pursuits_, {}, [](const Pursuit& pursuit) {
      return std::pair(pursuit.queue.empty(), pursuit.tries);
    });
    if (next == pursuits_.end() || next->queue.empty()) return std::nullopt;
    next->tries += goals_->goals[next - pursuits_.begin()].ending.empty() ? tries_for_ending : 1;
    if (const auto node = next->queue.pop(graph, Effort::likely_moves)) return node;
  }
}

std::optional<Frontier::Choice> Frontier::next(const Graph& graph, std::uint64_t turns) {
  spent_[last_kind_] += 1 + turns - std::exchange(last_turns_, turns);
  std::array order{furthest, freshest, unseen, directed, scattered, patient, thorough};
  const auto turn_of = [&](Kind kind) {
    return (spent_[kind] + (kind == thorough ? head_start_ : 0)) / shares[kind];
  };
  std::ranges::stable_sort(order, {}, turn_of);
  for (const Kind kind : order) {
    const std::optional<NodeId> node = take(kind, graph);
    if (!node) continue;
    // A queue saves up no turns while it is empty.
    for (const Kind empty : order) {
      if (empty == kind) break;
      spent_[empty] = std::max(spent_[empty], spent_[kind] / shares[kind] * shares[empty]);
    }
    last_kind_ = kind;
    return Choice{*node, kind == thorough ? Effort::every_move : Effort::likely_moves};
  }
  return std::nullopt;
}

}  // namespace twinlamp::solving
