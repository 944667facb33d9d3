// All that can change in a world, as one row of cells: the tree, the properties and the variables.
// Each write is logged, so that a turn is undone, and a snapshot taken, at the cost of what changed
// and not of the world's size.
#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "twinlamp/native/world/world.hpp"

namespace twinlamp::native {

/// A value that stands on its own, with the word or items that it would otherwise point to.
struct Kept {
  Value value;
  std::string word;
  std::vector<Kept> items;
  bool operator==(const Kept&) const = default;
};

using KeptValues = std::map<Cell, Kept>;

struct Change {
  Cell cell{};
  Value value;
  bool operator==(const Change&) const = default;
};

/// How a state differs from the world's start.
struct Changes {
  std::vector<Change> cells;  ///< In order of their cells.
  std::shared_ptr<const KeptValues> kept;
};

class State {
 public:
  explicit State(const World& world);

  Value operator[](Cell cell) const { return cells_[index_of(cell)]; }
  Value get(EntityId entity, Word property) const { return (*this)[world_.cell(entity, property)]; }
  /// What a cell holds whose value is of the sort `kept`.
  const Kept& kept(Cell cell) const { return kept_->at(cell); }

  void set(Cell cell, Value value);
  void keep(Cell cell, Kept value);

  EntityId parent(EntityId entity) const { return link(entity, column::parent); }
  EntityId first_child(EntityId entity) const { return link(entity, column::first_child); }
  EntityId next_sibling(EntityId entity) const { return link(entity, column::next_sibling); }
  /// The outermost entity that holds it, or itself.
  EntityId root(EntityId entity) const;
  bool is_inside(EntityId entity, EntityId holder) const;
  /// Whether the holder has some of a liquid, which may be the child of another.
  bool has_portion(EntityId holder, EntityId liquid) const {
    return exists(liquid) && get(holder, world_.hooks.portion_of).entity() == liquid;
  }

  /// The entity that is being played.
  EntityId player() const {
    const EntityId chosen = (*this)[world_.hooks.player].entity();
    return exists(chosen) ? chosen : world_.player;
  }

  /// In order, every entity for which a property has ever been true, and perhaps a few more. It
  /// spares a turn from looking at all the entities of a large world.
  const std::vector<EntityId>& candidates(Word property);

  enum class End { first, last };
  /// Moves it to nowhere if `holder` is none. Returns false, changing nothing, if it would be
  /// inside itself.
  bool move(EntityId entity, EntityId holder, End end = End::last);

  bool has_uncommitted() const { return !journal_.empty() || kept_ != committed_kept_; }
  void commit();
  void roll_back() { go_back_to({0, committed_kept_}); }

  /// A point since the last commit, to which the state can be taken back.
  struct Mark {
    std::size_t writes = 0;
    std::shared_ptr<const KeptValues> kept;
  };
  Mark mark() const { return {journal_.size(), kept_}; }
  void go_back_to(const Mark& mark);

  Changes changes();
  /// Makes this the start with those changes, and commits.
  void reset(const Changes& changes = {});

 private:
  EntityId link(EntityId entity, Word which) const {
    return static_cast<EntityId>(get(entity, which).index());
  }
  void touch(Cell cell);
  void forget_kept(Cell cell);
  /// The link among the children of `holder` that points to `child`, or to none at their end.
  Cell link_to(EntityId holder, EntityId child) const;

  const World& world_;
  std::vector<Value> cells_;
  std::shared_ptr<const KeptValues> kept_;  ///< Copied on each write, so that snapshots share it.
  std::shared_ptr<const KeptValues> committed_kept_;
  std::vector<Change> journal_;  ///< The old values, since the last commit.
  std::vector<Cell> touched_;    ///< Every cell that may differ from the start.
  enum class History : std::uint8_t { never_written, once_written, touched };
  std::vector<History> histories_;  ///< By cell.

  struct Candidates {
    std::vector<EntityId> entities;
    std::size_t writes_seen = 0;
  };
  std::map<Word, Candidates> candidates_;
  std::vector<Cell> ever_written_;
};

}  // namespace twinlamp::native
