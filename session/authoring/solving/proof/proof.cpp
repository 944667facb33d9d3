#include "twinlamp/session/authoring/solving/proof/proof.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "twinlamp/session/authoring/solving/proof/inputs.hpp"

namespace twinlamp::proof {

using native::EntityId;

/// What each cell could hold, in each place where the player could be.
class Proof::Possibilities {
 public:
  Possibilities(const native::World& world, std::uint64_t steps)
      : world_(world), sets_(world), interpreter_(world, sets_, steps) {}

  std::uint64_t steps_left() const { return interpreter_.steps_left(); }

  void find_all(const native::Changes* position) {
    Inputs inputs(world_, sets_, interpreter_, [&](const Cells& cells) { add_outcomes(cells); });
    const Cells start = cells_of(position != nullptr ? *position : native::Changes{});
    inputs.call(start, position != nullptr ? native::RoutineId{} : world_.hooks.begin);
    // The newest place goes first, since a way to win, which ends the work, is likeliest there.
    while (!waiting_.empty() || !waiting_for_pairs_.empty()) {
      const Inputs::Batch batch = waiting_.empty() ? Inputs::Batch::pairs : Inputs::Batch::simple;
      std::vector<Cells*>& queue = waiting_.empty() ? waiting_for_pairs_ : waiting_;
      Cells& cells = *queue.back();
      queue.pop_back();
      if (batch == Inputs::Batch::simple) {
        std::erase(waiting_for_pairs_, &cells);
        waiting_for_pairs_.push_back(&cells);
      }
      if (!inputs.try_all(cells, batch)) continue;
      for (auto& [holders, other] : places_) look_again_at(other);
    }
  }

  bool allow_for(const native::Changes& position) {
    const Cells cells = cells_of(position);
    const Possible player = player_among(world_, cells[index_of(world_.hooks.player)]);
    std::vector holders{sets_.cases(player)[0].entity()};
    while (const Value holder =
               sets_.cases(cells[index_of(world_.cell(holders.back(), native::column::parent))])[0])
      holders.push_back(holder.entity());
    const auto place = places_.find(holders);
    return place != places_.end() &&
           std::ranges::equal(place->second, cells,
                              [&](Possible all, Possible one) { return sets_.includes(all, one); });
  }

 private:
  /// The interpreter allows for any order of things in a holder, and any choice of a varying text.
  bool is_followed(native::Cell cell) const {
    const std::size_t index = index_of(cell);
    if (index >= world_.first_variable()) {
      return world_.variables[index - world_.first_variable()].purpose !=
             native::Variable::Purpose::variety;
    }
    const auto column = static_cast<native::Word>(index % world_.columns);
    return column != native::column::first_child && column != native::column::next_sibling;
  }

  Cells cells_of(const native::Changes& position) {
    Cells cells(world_.initial.begin(), world_.initial.end());
    for (const auto& [cell, value] : position.cells) {
      if (!is_followed(cell)) continue;
      cells[index_of(cell)] = value.is(Sort::kept) ? sets_.stored(position.kept->at(cell)) : value;
    }
    return cells;
  }

  void look_again_at(Cells& cells) {
    if (std::ranges::count(waiting_, &cells) == 0) waiting_.insert(waiting_.begin(), &cells);
  }

  /// Adds every way in which the turn that began with `before` could have ended.
  void add_outcomes(const Cells& before) {
    using native::Flow;
    Paths& paths = interpreter_.paths();
    paths.resume(0, {Flow::stopping, Flow::continuing, Flow::refused, Flow::halting});
    std::vector<std::pair<std::vector<EntityId>, std::vector<Path::Write>>> outcomes;
    paths.each_case(player_among(world_, paths.read(world_.hooks.player)), [&](Value player) {
      if (exists(world_.hooks.player)) paths.write(world_.hooks.player, player);
      return paths.each_place({player.entity()}, [&](const std::vector<EntityId>& holders) {
        outcomes.emplace_back(holders, paths.now().writes);
        return none;
      });
    });
    for (const auto& [holders, writes] : outcomes) {
      const auto [place, is_new] = places_.try_emplace(holders, before.size());
      Cells& cells = place->second;
      if (is_new) waiting_.push_back(&cells);
      const auto add = [&](std::size_t cell, Possible value) {
        const Possible joined = sets_.join(cells[cell], value);
        if (std::exchange(cells[cell], joined) != joined) look_again_at(cells);
      };
      for (const auto& [cell, value] : writes) add(index_of(cell), value);
      if (&cells == &before) continue;
      interpreter_.spend(before.size() / cells_in_a_step);
      auto written = writes.begin();
      for (std::size_t cell = 0; cell < before.size(); ++cell) {
        if (written != writes.end() && index_of(written->cell) == cell) {
          ++written;
        } else if (cells[cell] != before[cell]) {
          add(cell, before[cell]);
        }
      }
    }
  }

  static constexpr std::size_t cells_in_a_step = 16;

  const native::World& world_;
  Sets sets_;
  Interpreter interpreter_;
  std::map<std::vector<EntityId>, Cells> places_;  ///< By the player and all that holds the player.
  std::vector<Cells*> waiting_;                    ///< Those that have grown since they were tried.
  std::vector<Cells*> waiting_for_pairs_;          ///< Those that have since had the simple batch.
};

Proof::Proof(const native::World& world, const native::Changes* position, std::uint64_t& steps)
    : possibilities_(std::make_unique<Possibilities>(world, steps)) {
  try {
    possibilities_->find_all(position);
  } catch (const NoProof& obstacle) {
    obstacle_ = obstacle.what();
  }
  steps = possibilities_->steps_left();
}

Proof::~Proof() = default;

void Proof::check_against(const native::Changes& position) {
  if (holds() && !possibilities_->allow_for(position))
    obstacle_ = "play reached a position that the analysis of the rules did not allow for";
}

}  // namespace twinlamp::proof
