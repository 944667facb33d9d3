#include "twinlamp/session/authoring/checks/coverage.hpp"

#include <algorithm>
#include <set>

#include "twinlamp/native/play/host.hpp"
#include "twinlamp/native/world/contents.hpp"
#include "twinlamp/session/authoring/own_world.hpp"
#include "twinlamp/session/cartridges/world/world_cartridge.hpp"
#include "twinlamp/session/files/paths.hpp"
#include "twinlamp/session/transcripts/regtest/test_files.hpp"
#include "twinlamp/session/transcripts/script_player.hpp"

namespace twinlamp {

using namespace native;

class Coverage::Tally : public Observer {
 public:
  explicit Tally(std::shared_ptr<const World> of)
      : world(std::move(of)), has_run_(world->routines.size()) {}

  void ran(RoutineId routine) override { has_run_[index_of(routine)] = true; }
  void arrived(EntityId room) override { reached_.insert((*world)[room].id); }
  void ended(std::string_view ending) override { reached_.emplace(ending); }
  void failed(std::string_view message) override {
    if (std::ranges::count(failures, message) == 0) failures.emplace_back(message);
  }

  CoveredKind entities(std::string name, std::string_view kind) const {
    CoveredKind covered{std::move(name)};
    for (const EntityId id : entities_of(*world)) {
      const Entity& entity = (*world)[id];
      if (entity.stock || !initial_value(*world, id, kind)) continue;
      ++covered.total;
      if (!reached_.contains(entity.id))
        covered.unreached.push_back({to_string(entity.place), entity.id});
    }
    return covered;
  }

  CoveredKind routines(std::string name, const std::vector<Value>& values) const {
    CoveredKind covered{std::move(name)};
    std::set<int> counted;
    for (const Value value : values) {
      if (!value.is(Sort::routine) || !counted.insert(value.index()).second) continue;
      const Routine& routine = world->routines[value.index()];
      if (routine.stock) continue;
      ++covered.total;
      if (!has_run_[value.index()])
        covered.unreached.push_back({to_string(routine.place), routine.name});
    }
    return covered;
  }

  /// Adds that field of each record in the list.
  void add_fields(std::vector<Value>& values, Value list, std::string_view field) const {
    if (!list.is(Sort::list)) return;
    for (const Value record : world->lists[list.index()])
      values.push_back(field_of(*world, record, field));
  }

  const std::shared_ptr<const World> world;
  std::vector<std::string> failures;

 private:
  std::vector<bool> has_run_;
  std::set<std::string, std::less<>> reached_;
};

Coverage::Coverage(const std::filesystem::path& path, const LoadOptions& options)
    : tally_(std::make_shared<Tally>(load_own_world(path, options))) {}

void Coverage::play(const std::filesystem::path& tests) {
  const auto cartridge = world_cartridge(tally_->world, tally_.get());
  std::vector<std::filesystem::path> paths = test_files_in(tests);
  for (const std::filesystem::path& path : paths_in(tests)) {
    if (extension_of(path) == ".txt") paths.push_back(path);
  }
  for (const std::filesystem::path& path : paths) {
    if (is_test_file(path)) {
      run_test_file(path, {.cartridge = cartridge});
    } else {
      play_transcript(*cartridge, load_script(path), {.session = {.seed = 1}});
    }
  }
}

std::vector<CoveredKind> Coverage::so_far() const {
  const World& world = *tally_->world;
  std::vector<Value> rules;
  for (const Rule& rule : world.rules) rules.emplace_back(rule.body);
  std::vector<Value> topics;
  for (const EntityId entity : entities_of(world)) {
    for (const char* list : {"topics", "menu"})
      tally_->add_fields(topics, initial_value(world, entity, list), "do");
  }
  std::vector<Value> hints;
  tally_->add_fields(hints, world.initial[index_of(world.variable_named("world_hints"))], "text");
  return {tally_->entities("rooms", "room"), tally_->routines("rules", rules),
          tally_->routines("topics", topics), tally_->routines("hints", hints),
          tally_->entities("endings", "ending")};
}

const std::vector<std::string>& Coverage::failures() const { return tally_->failures; }

}  // namespace twinlamp
