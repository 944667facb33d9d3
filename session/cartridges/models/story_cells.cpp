#include "twinlamp/session/cartridges/models/story_cells.hpp"

#include <algorithm>
#include <array>
#include <climits>
#include <cstring>
#include <map>

#include "twinlamp/session/cartridges/story/story_session.hpp"

namespace twinlamp::models {
namespace {

namespace z = zmachine;

constexpr z::Address block_size = 32;
constexpr std::uint32_t prompt_cell = 0;
constexpr std::uint32_t first_bit_cell = 0x10000;

/// The routines that are running, the innermost first.
std::vector<const RoutineSummary*> running_routines(const RoutineSummaries& routines,
                                                    const z::Machine& machine) {
  const auto* read = std::get_if<z::Read>(&machine.activity());
  if (read == nullptr) return {};
  std::vector<const RoutineSummary*> running{routines.around(read->instruction)};
  const std::vector<z::SavedFrame> frames = machine.processor.save_stack().frames;
  for (auto frame = frames.rbegin(); frame != frames.rend(); ++frame) {
    running.push_back(routines.around(frame->return_address));
  }
  std::erase(running, nullptr);
  return running;
}

z::Address size_of(const RoutineSummary* routine) { return routine->end - routine->start; }

/// The largest routine that is running at the prompt is the parser. What it writes, by itself or
/// through the routines that it calls by name, is working space. So is what the main loop writes. A
/// game's own routines are called through tables and properties, and so are not reached.
std::set<const RoutineSummary*> parser_routines(const StoryParts& story,
                                                const std::vector<const RoutineSummary*>& running) {
  const auto largest = std::ranges::max_element(running, {}, size_of);
  auto parser = story.routines.reached_from({running.begin(), largest + 1}, INT_MAX);
  parser.insert(running.begin(), running.end());
  // Infocom's main loop has helpers that keep the pronouns. Inform's calls the game's opening.
  for (std::size_t i = 0; !story.is_informs() && i + 1 < running.size(); ++i) {
    for (const z::Address callee : running[i]->callees) parser.insert(story.routines.at(callee));
  }
  parser.erase(nullptr);
  return parser;
}

/// Inform marks the things that it is about to list.
std::uint64_t find_working_attributes(const StoryParts& story) {
  if (!story.is_informs()) return 0;
  if (!story.objects.attribute_names().empty()) {
    return story.attribute_named("workflag") | story.attribute_named("workflag2") |
           story.attribute_named("mentioned") | story.attribute_named("list_filter_permits");
  }
  std::array<int, 48> toggles{};
  for (const auto& [start, routine] : story.routines.all()) {
    for (const int attribute : routine.attributes_toggled) {
      if (attribute < std::ssize(toggles)) ++toggles[attribute];
    }
  }
  const auto most = std::ranges::max_element(toggles);
  return *most >= 2 ? std::uint64_t{1} << (most - toggles.begin()) : 0;
}

bool block_differs(const z::Byte* now, const z::Byte* before, const z::Byte* masks) {
  std::uint64_t difference = 0;
  for (z::Address at = 0; at < block_size; at += sizeof difference) {
    const auto eight = [at](const z::Byte* bytes) {
      std::uint64_t value = 0;
      std::memcpy(&value, bytes + at, sizeof value);
      return value;
    };
    difference |= (eight(now) ^ eight(before)) & eight(masks);
  }
  return difference != 0;
}

}  // namespace

class StoryCells::Copy final : public Baseline {
 public:
  Copy(const StoryCells& cells, const z::Machine& machine)
      : cells_(cells),
        memory_(machine.memory.low(), machine.memory.low() + cells.masks_.size()),
        place_(place_of(machine)),
        prompt_(cells.prompt_of(machine)) {}

  void compare(const Session& session, std::vector<Change>& changes) const override {
    const z::Machine& machine = *machine_of(session);
    const z::Byte* now = machine.memory.low();
    for (const z::Address block : cells_.blocks_) {
      if (!block_differs(now + block, &memory_[block], &cells_.masks_[block])) continue;
      for (z::Address at = block; at < block + block_size; ++at) {
        const int bits = (now[at] ^ memory_[at]) & cells_.masks_[at];
        if (bits != 0) add_change(now, at, bits, changes);
      }
    }
    if (place_of(machine) == place_) return;
    const std::int64_t prompt = cells_.prompt_of(machine);
    if (prompt != prompt_) changes.push_back({prompt_cell, true, prompt, prompt_});
  }

 private:
  static std::pair<z::Address, std::size_t> place_of(const z::Machine& machine) {
    const auto* read = std::get_if<z::Read>(&machine.activity());
    return {read != nullptr ? read->instruction : 0, machine.processor.depth()};
  }

  void add_change(const z::Byte* now, z::Address at, int bits, std::vector<Change>& changes) const {
    const auto [start, size, is_fact] = cells_.meanings_[at];
    if (size == Meaning::Size::bits) {
      for (std::uint32_t bit = 0; bit < 8; ++bit) {
        if ((bits >> bit & 1) == 0) continue;
        const int value = now[at] >> bit & 1;
        const auto flag = static_cast<int>(8 * (at - start + 1) - bit);
        changes.push_back({first_bit_cell + 8 * at + bit, true, value, 1 - value, flag});
      }
    } else if (size == Meaning::Size::byte) {
      changes.push_back({at, is_fact, now[at], memory_[at]});
    } else if (!is_fact && cells_.story_.words.at(z::load_word(now + start)) != nullptr) {
      return;  // It only notes the word that a thing was last called by.
    } else if (changes.empty() || changes.back().cell != start) {
      changes.push_back({start, is_fact, z::as_signed(z::load_word(now + start)),
                         z::as_signed(z::load_word(&memory_[start]))});
    }
  }

  const StoryCells& cells_;
  std::vector<z::Byte> memory_;
  std::pair<z::Address, std::size_t> place_;
  std::int64_t prompt_;
};

StoryCells::StoryCells(const StoryParts& story, const z::Machine& machine)
    : story_(story),
      working_attributes_(find_working_attributes(story)),
      masks_((machine.memory.dynamic_size() / block_size + 1) * block_size),
      meanings_(masks_.size()) {
  watch_variables(machine);
  watch_objects();
  for (z::Address block = 0; block < masks_.size(); block += block_size) {
    if (std::ranges::count(std::span(&masks_[block], block_size), 0) != block_size)
      blocks_.push_back(block);
  }
}

std::unique_ptr<const Baseline> StoryCells::baseline(const z::Machine& machine) const {
  return std::make_unique<Copy>(*this, machine);
}

void StoryCells::watch(z::Address address, Meaning::Size size, bool is_fact) {
  const z::Address end = address + (size == Meaning::Size::word ? 2 : 1);
  if (address < z::header::size || end > story_.view.memory().dynamic_size()) return;
  for (z::Address at = address; at < end; ++at) {
    masks_[at] = 0xFF;
    meanings_[at] = {z::word(address), size, is_fact};
  }
}

// The links to siblings and children are left out, since they tell only the order in which things
// were put down (12.3).
void StoryCells::watch_objects() {
  const z::Story& story = story_.view.story();
  const bool is_small = story.version() <= 3;
  const z::Address attribute_bytes = is_small ? 4 : 6;
  z::Address entry = story.header_word(z::header::objects) + 2 * story_.objects.property_count();
  for (const z::ObjectRecord& object : story_.objects.all()) {
    for (const z::PropertyRecord& property : story_.properties_of(object)) {
      // Inform 7 notes there each action that has been done to the thing.
      const auto name = story_.objects.property_names().find(property.number);
      if (name != story_.objects.property_names().end() && name->second == "action_bitmap")
        continue;
      const auto data = static_cast<z::Address>(property.data.data() - story_.view.memory().low());
      const bool has_words = property.data.size() % 2 == 0;
      for (z::Address at = 0; at < property.data.size(); at += has_words ? 2 : 1) {
        watch(data + at, has_words ? Meaning::Size::word : Meaning::Size::byte, false);
      }
    }
    for (z::Address byte = 0; byte < attribute_bytes; ++byte) {
      watch(entry + byte, Meaning::Size::bits, true);
      if (entry + byte < meanings_.size()) meanings_[entry + byte].start = z::word(entry);
    }
    for (z::Address bit = 0; bit < 8 * attribute_bytes && entry + bit / 8 < masks_.size(); ++bit) {
      if ((working_attributes_ >> bit & 1) != 0)
        masks_[entry + bit / 8] &= static_cast<z::Byte>(~(0x80U >> bit % 8));
    }
    watch(entry + attribute_bytes, is_small ? Meaning::Size::byte : Meaning::Size::word, true);
    entry += is_small ? 9 : 14;
  }
}

void StoryCells::ignore(z::Address address, z::Address size) {
  for (z::Address at = address; at < address + size && at < masks_.size(); ++at) masks_[at] = 0;
}

void StoryCells::watch_variables(const z::Machine& machine) {
  for (const auto& [start, routine] : story_.routines.all()) {
    for (const z::Address at : routine.bytes_written) watch(at, Meaning::Size::byte, false);
    for (const z::Address at : routine.words_written) watch(at, Meaning::Size::word, false);
  }
  // A flag is set and a count is added to, while working space is given copies.
  for (const auto& [start, routine] : story_.routines.all()) {
    for (const z::Address at : routine.table_copies)
      ignore(at, routine.words_written.contains(at) ? 2 : 1);
  }
  const z::Memory& memory = machine.memory;
  const auto running = running_routines(story_.routines, machine);
  if (!running.empty() && !story_.verbs.empty()) {
    if (story_.is_informs()) ignore_informs_library(running);
    for (const RoutineSummary* routine : parser_routines(story_, running)) {
      for (const z::Address at : routine->bytes_written) ignore(at, 1);
      for (const z::Address at : routine->words_written) ignore(at, 2);
    }
  }
  // The line that was typed, and the list of its words.
  if (const auto* read = std::get_if<z::Read>(&machine.activity())) {
    constexpr z::Byte words_of_a_command = 16;
    ignore(read->text_buffer, memory.byte(read->text_buffer) + 2);
    if (read->parse_buffer != 0)
      ignore(read->parse_buffer,
             4 * std::min(memory.byte(read->parse_buffer), words_of_a_command) + 2);
  }
  if (machine.story.version() <= 3 && (memory.byte(z::header::flags1) & z::header::time_game) == 0)
    watch(memory.global_address(1), Meaning::Size::word, true);  // The score (8.2.3.1).
}

// The library declares its globals together, and the parser's come last. In Inform 7 they are all
// the library's. The only ones of note are those that are added to, as the score is.
void StoryCells::ignore_informs_library(const std::vector<const RoutineSummary*>& running) {
  constexpr int first_temporary = 233;
  const z::Memory& memory = story_.view.memory();
  std::set<z::Address> globals;
  for (const RoutineSummary* routine : running) {
    const std::set<z::Address>& written = routine->words_written;
    globals.insert(written.lower_bound(memory.global_address(0)),
                   written.lower_bound(memory.global_address(first_temporary)));
  }
  constexpr std::size_t fewest_in_a_library = 20;
  if (globals.size() < fewest_in_a_library) return;
  const bool is_inform7 = story_.attribute_named("mentioned") != 0;
  const z::Address end = is_inform7 ? memory.global_address(first_temporary) : *globals.rbegin();
  ignore(*globals.begin(), end - *globals.begin());
  for (const auto& [start, routine] : story_.routines.all()) {
    for (const z::Address at : routine.globals_added_to) watch(at, Meaning::Size::word, false);
  }
}

std::int64_t StoryCells::prompt_of(const z::Machine& machine) const {
  // A routine as small as this only reads the keyboard for whichever called it.
  constexpr z::Address most_for_reading = 100;
  const auto running = running_routines(story_.routines, machine);
  const auto asker = std::ranges::find_if(
      running, [](const RoutineSummary* routine) { return size_of(routine) > most_for_reading; });
  return asker == running.end() ? 0 : (*asker)->start;
}

}  // namespace twinlamp::models
