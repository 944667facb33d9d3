#include "twinlamp/session/authoring/solving/proof/paths.hpp"

namespace twinlamp::proof {

using native::Cell;
using native::Flow;

void Paths::start_turn(const Cells& cells, const Parts& parts) {
  cells_ = &cells;
  now_ = {.live = true, .parts = parts};
  exits_.clear();
}

Possible Paths::read(Cell cell) const {
  for (const Path::Write& write : now_.writes) {
    if (write.cell == cell) return write.value;
  }
  return (*cells_)[index_of(cell)];
}

void Paths::write(Cell cell, Possible value) {
  auto at = std::ranges::lower_bound(now_.writes, cell, {}, &Path::Write::cell);
  if (at != now_.writes.end() && at->cell == cell) at = now_.writes.erase(at);
  if (value != (*cells_)[index_of(cell)]) now_.writes.insert(at, {cell, value});
}

void Paths::join(Path& into, const Path& other) {
  if (!other.live) return;
  if (!into.live) {
    into = other;
    return;
  }
  for (std::size_t i = 0; i < into.locals.size(); ++i)
    into.locals[i] = sets_->join(into.locals[i], other.locals[i]);
  for (std::size_t i = 0; i < into.parts.size(); ++i)
    into.parts[i] = sets_->join(into.parts[i], other.parts[i]);
  if (into.writes == other.writes) return;

  std::vector<Path::Write> writes;
  auto ours = into.writes.cbegin();
  auto theirs = other.writes.cbegin();
  while (ours != into.writes.cend() || theirs != other.writes.cend()) {
    const bool ours_first =
        theirs == other.writes.cend() || (ours != into.writes.cend() && ours->cell < theirs->cell);
    const Cell cell = ours_first ? ours->cell : theirs->cell;
    const Possible unwritten = (*cells_)[index_of(cell)];
    const auto take = [&](auto& at, auto end) {
      return at != end && at->cell == cell ? (at++)->value : unwritten;
    };
    const Possible value =
        sets_->join(take(ours, into.writes.cend()), take(theirs, other.writes.cend()));
    if (value != unwritten) writes.push_back({cell, value});
  }
  into.writes = std::move(writes);
}

void Paths::move_to(Path& other) {
  if (now_.live && !other.live) {
    other = std::move(now_);
    now_ = {};
  } else {
    join(other, now_);
    now_.live = false;
  }
}

void Paths::take_in(Path other) {
  if (now_.live) return join(now_, other);
  if (other.live) now_ = std::move(other);
}

void Paths::leave(Flow flow, Possible result) {
  if (!now_.live) return;
  now_.locals.clear();
  move_to(exits_.emplace_back(Exit{flow, {}, result}).path);
}

Exit Paths::take_exits(std::size_t first, Flow flow) {
  Exit taken{flow};
  if (first == exits_.size()) return taken;
  const auto from = exits_.begin() + static_cast<std::ptrdiff_t>(first);
  for (auto exit = from; exit != exits_.end(); ++exit) {
    if (exit->flow != flow) continue;
    join(taken.path, exit->path);
    taken.result = sets_->join(taken.result, exit->result);
  }
  const auto is_taken = [&](const Exit& exit) { return exit.flow == flow; };
  exits_.erase(std::remove_if(from, exits_.end(), is_taken), exits_.end());
  return taken;
}

void Paths::resume(std::size_t first, std::initializer_list<Flow> flows) {
  if (first == exits_.size()) return;
  for (const Flow flow : flows) take_in(take_exits(first, flow).path);
}

}  // namespace twinlamp::proof
