#include "twinlamp/session/transcripts/episodes/episode_batch.hpp"

#include <fmt/core.h>

#include "twinlamp/session/interface/errors.hpp"

namespace twinlamp {

EpisodeBatch::EpisodeBatch(const std::vector<std::shared_ptr<const StudiedCartridge>>& cartridges,
                           const BatchOptions& options)
    : max_turns_(options.max_turns), pool_(cartridges.size(), options.threads) {
  if (cartridges.empty()) throw BadInput("there must be at least one game");
  slots_.reserve(cartridges.size());
  for (const auto& cartridge : cartridges) {
    const std::minstd_rand seeds(Dice(std::nullopt).state().bits);
    slots_.push_back({Episode(cartridge, options.episode), seeds});
  }
}

void EpisodeBatch::require_one_each(std::size_t count, std::string_view items) const {
  if (count == size()) return;
  throw BadInput(fmt::format("{} games need {} {}, not {}", size(), size(), items, count));
}

void EpisodeBatch::restart(Slot& slot, std::optional<std::uint32_t> seed) {
  if (seed) slot.seeds.seed(*seed);
  slot.episode.reset(seed ? *seed : static_cast<std::uint32_t>(slot.seeds()));
  slot.turns = 0;
  slot.started = true;
}

void EpisodeBatch::reset(const std::vector<std::optional<std::uint32_t>>& seeds,
                         const std::vector<bool>& chosen) {
  require_one_each(seeds.size(), "seeds");
  require_one_each(chosen.size(), "choices of whether to reset");
  pool_.run([&](std::size_t i) {
    if (chosen[i] || !slots_[i].started) restart(slots_[i], seeds[i]);
  });
}

void EpisodeBatch::step(std::span<const std::string_view> commands) {
  require_one_each(commands.size(), "commands");
  if (!slots_.front().started) throw BadInput("the games must be reset before their first step");
  for (const std::string_view command : commands) Episode::one_line(command);
  pool_.run([&](std::size_t i) {
    Slot& slot = slots_[i];
    if (turn(i).standing.is_done() || is_cut_short(i)) return restart(slot, std::nullopt);
    slot.episode.step(commands[i]);
    ++slot.turns;
  });
}

std::vector<std::vector<std::string>> EpisodeBatch::valid_commands() {
  std::vector<std::vector<std::string>> found(size());
  pool_.run([&](std::size_t i) { found[i] = slots_[i].episode.valid_commands(); });
  return found;
}

}  // namespace twinlamp
