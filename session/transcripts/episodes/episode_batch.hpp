// Many episodes that take their turns together, on threads. The results are the same whatever the
// number of threads.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <random>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "twinlamp/session/transcripts/episodes/episode.hpp"
#include "twinlamp/session/transcripts/episodes/worker_pool.hpp"

namespace twinlamp {

struct BatchOptions {
  EpisodeOptions episode;
  unsigned threads = 0;                    ///< 0 for one a core.
  std::optional<std::uint64_t> max_turns;  ///< An episode is cut short after so many.
};

class EpisodeBatch {
 public:
  /// There is one episode for each cartridge, and each must be reset before the first step.
  EpisodeBatch(const std::vector<std::shared_ptr<const StudiedCartridge>>& cartridges,
               const BatchOptions& options);

  // These throw `BadInput`, changing nothing, unless they get one item for each episode.

  /// Starts the chosen episodes afresh. Where a seed is empty, it follows from the last one.
  void reset(const std::vector<std::optional<std::uint32_t>>& seeds,
             const std::vector<bool>& chosen);
  /// An episode that was done or cut short ignores its command, and starts afresh.
  void step(std::span<const std::string_view> commands);

  std::vector<std::vector<std::string>> valid_commands();

  std::size_t size() const { return slots_.size(); }
  const EpisodeTurn& turn(std::size_t index) const { return slots_[index].episode.turn(); }
  bool is_cut_short(std::size_t index) const { return slots_[index].turns == max_turns_; }

 private:
  struct alignas(64) Slot {
    Episode episode;
    std::minstd_rand seeds;
    std::uint64_t turns = 0;
    bool started = false;
  };

  void require_one_each(std::size_t count, std::string_view items) const;
  static void restart(Slot& slot, std::optional<std::uint32_t> seed);

  std::vector<Slot> slots_;
  std::optional<std::uint64_t> max_turns_;
  WorkerPool pool_;
};

}  // namespace twinlamp
