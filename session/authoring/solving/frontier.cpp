#include "twinlamp/session/authoring/solving/frontier.hpp"

#include <algorithm>
#include <utility>

namespace twinlamp::solving {
namespace {

/// The share of turns that each queue gets. Pressing on is usually right; the others get the search
/// out when it has pressed on into a dead end, and find the endings that lie off the main way.
constexpr std::array<std::uint64_t, 4> shares{10, 5, 3, 2};

/// A counter would otherwise be new for ever.
constexpr int most_values_of_a_cell = 200;

constexpr std::uint64_t any_stage = 1ULL << 40;

}  // namespace

bool Frontier::is_new(const std::vector<Fact>& facts, std::uint64_t stage) {
  bool found = false;
  for (const Fact& fact : facts) {
    if (!seen_.insert(mix(fact.hash, stage)).second) continue;
    found |= ++values_seen_[mix(native::index_of(fact.cell), stage)] <= most_values_of_a_cell;
  }
  return found;
}

void Frontier::add(NodeId node, Stage stage, const std::vector<Fact>& facts) {
  const int progress = stage.progress;
  queues_[thorough][progress].push_back(node);
  if (!is_new(facts, stage.hash)) return;
  queues_[furthest][progress].push_back(node);
  queues_[scattered][progress].push_back(node);
  if (is_new(facts, any_stage)) queues_[unseen][progress].push_back(node);
}

std::optional<NodeId> Frontier::take(Kind kind, const Graph& graph) {
  Queue& queue = queues_[kind];
  while (!queue.empty()) {
    const auto back =
        static_cast<long>(kind == scattered ? mix(spent_[kind], 1) % queue.size() : 0);
    const auto stage = std::prev(queue.end(), back + 1);
    const NodeId node = stage->second.front();
    stage->second.pop_front();
    if (stage->second.empty()) queue.erase(stage);
    if (kind == thorough || graph[node].tried == Node::Tried::nothing) return node;
  }
  return std::nullopt;
}

std::optional<Frontier::Choice> Frontier::next(const Graph& graph, std::uint64_t turns) {
  spent_[last_kind_] += 1 + turns - std::exchange(last_turns_, turns);
  std::array order{furthest, unseen, scattered, thorough};
  std::ranges::stable_sort(order, {}, [&](Kind kind) { return spent_[kind] / shares[kind]; });
  for (const Kind kind : order) {
    if (const std::optional<NodeId> node = take(kind, graph)) {
      last_kind_ = kind;
      return Choice{*node, kind == thorough ? Node::Tried::every_move : Node::Tried::likely_moves};
    }
    // A queue saves up no turns while it is empty.
    spent_[kind] = std::max(spent_[kind], spent_[last_kind_] / shares[last_kind_] * shares[kind]);
  }
  return std::nullopt;
}

}  // namespace twinlamp::solving
