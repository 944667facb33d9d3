#include "twinlamp/session/player/shelf/world_sketch.hpp"

#include <algorithm>
#include <cmath>
#include <string_view>

#include <fmt/core.h>

#include "twinlamp/native/compiler/keys.hpp"
#include "twinlamp/native/world/unnamed_parts.hpp"
#include "twinlamp/session/cartridges/world/world_files.hpp"
#include "twinlamp/session/files/whole_file.hpp"
#include "twinlamp/session/interface/errors.hpp"
#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp {
namespace {

constexpr std::size_t sample_size = 48;
constexpr double mostly_alike = 2.0 / 3;

std::uint32_t short_hash(std::string_view text, std::uint64_t seed = 0) {
  return static_cast<std::uint32_t>(native::stable_hash(text, seed));
}

// Different worlds may use one library, so only what a world's own files say is evidence.
bool is_own(const native::Node& node) { return node.layer == native::Layer::world; }

void add_details(const native::Node& node, std::uint64_t keys, HashSample& details) {
  if (!node.key.empty()) keys = native::stable_hash(node.key, keys);
  if (!node.text.empty() && is_own(node)) details.hashes.push_back(short_hash(node.text, keys));
  for (const native::Node& item : node.items) add_details(item, keys, details);
}

void put_in_order(HashSample& set) {
  std::ranges::sort(set.hashes);
  set.hashes.erase(std::unique(set.hashes.begin(), set.hashes.end()), set.hashes.end());
  set.total = set.hashes.size();
}

/// An estimate, from the part of the sample that is in the whole set.
double number_shared(const HashSample& sample, const HashSample& whole) {
  if (sample.hashes.empty()) return 0;
  const auto found = std::ranges::count_if(sample.hashes, [&](std::uint32_t hash) {
    return std::ranges::binary_search(whole.hashes, hash);
  });
  return std::min(static_cast<double>(found) * static_cast<double>(sample.total) /
                      static_cast<double>(sample.hashes.size()),
                  static_cast<double>(whole.total));
}

/// A world that states neither an id nor a title has no name to lose.
bool keeps_a_name(const WorldSketch& then, const WorldSketch& now) {
  const bool has_ids = !then.id.empty() && !now.id.empty();
  const bool has_titles = !then.title.empty() && !now.title.empty();
  return (has_ids && then.id == now.id) || (has_titles && then.title == now.title) ||
         (!has_ids && !has_titles);
}

}  // namespace

std::string digest_of_world(const std::filesystem::path& path) {
  std::uint64_t hash = 0;
  for (const std::filesystem::path& file : world_files(path)) {
    refuse_special_file(file);
    hash = native::stable_hash(read_file(file, largest_pack), hash);
  }
  return fmt::format("{:016x}", hash);
}

WorldSketch sketch_world(const std::filesystem::path& path) {
  WorldSketch sketch{.digest = digest_of_world(path)};
  native::Definition definition = read_definition(path);
  try {
    definition.throw_if_unreadable();
  } catch (const native::BadWorld& error) {
    throw BadInput(error.what());
  }
  const native::Node root = definition.merge();
  for (const native::Node& entry : root.items) {
    const std::string text = entry.is_blank() || !is_own(entry) ? "" : printable(entry.text);
    if (entry.key == "id") {
      sketch.id = text;
    } else if (entry.key == "ifid") {
      sketch.ifid = lower_case(text);
    } else if (entry.key == "title") {
      sketch.title = text;
    } else if (entry.key != "author") {
      add_details(entry, 0, sketch.details);
    }
    if (std::ranges::count(native::sections, entry.key, &native::Section::name) == 0) continue;
    for (const native::Node& entity : entry.items) {
      sketch.has_other_entities = sketch.has_other_entities || !is_own(entity);
      if (!is_own(entity)) continue;
      sketch.entities.hashes.push_back(short_hash(entity.key));
      sketch.details.hashes.push_back(short_hash(entity.key));
    }
  }
  if (root.find("borrow") != nullptr) sketch.has_other_entities = true;
  put_in_order(sketch.entities);
  put_in_order(sketch.details);
  return sketch;
}

WorldSketch shortened(WorldSketch sketch) {
  for (HashSample* set : {&sketch.entities, &sketch.details}) {
    set->hashes.resize(std::min(set->hashes.size(), sample_size));
  }
  return sketch;
}

double likeness(const WorldSketch& then, const WorldSketch& now) {
  const double both =
      static_cast<double>(then.details.total) * static_cast<double>(now.details.total);
  return both == 0 ? 0 : number_shared(then.details, now.details) / std::sqrt(both);
}

bool could_have_become(const WorldSketch& then, const WorldSketch& now, bool same_place) {
  const bool has_ifids = !then.ifid.empty() && !now.ifid.empty();
  if (has_ifids && then.ifid != now.ifid) return false;
  const int clues = has_ifids + same_place + keeps_a_name(then, now);
  if (clues == 3) return true;
  const double alike = likeness(then, now);
  if (clues == 0) return alike == 1;
  if (clues == 1) return alike >= mostly_alike;
  const auto fewer = static_cast<double>(std::min(then.entities.total, now.entities.total));
  return alike >= mostly_alike || 2 * number_shared(then.entities, now.entities) >= fewer;
}

bool is_copy_of(const WorldSketch& then, const WorldSketch& now) {
  return !then.ifid.empty() && then.ifid == now.ifid && then.id == now.id &&
         then.title == now.title && likeness(then, now) >= mostly_alike;
}

bool are_releases(const WorldSketch& then, const WorldSketch& now) {
  return keeps_a_name(then, now) && could_have_become(then, now, false);
}

double share_defined(const std::set<std::string>& entity_ids, const WorldSketch& now) {
  if (entity_ids.empty() || now.has_other_entities) return 1;
  HashSample wanted;
  for (const std::string& id : entity_ids) wanted.hashes.push_back(short_hash(id));
  put_in_order(wanted);
  return number_shared(wanted, now.entities) / static_cast<double>(wanted.total);
}

}  // namespace twinlamp
