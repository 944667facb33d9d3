#include "twinlamp/zmachine/inspect/words.hpp"

#include <algorithm>

#include "twinlamp/zmachine/text/dictionary.hpp"

namespace twinlamp::zmachine {
namespace {

/// Both compilers number verbs downwards from here.
constexpr int first_verb = 255;

namespace infocom {
enum : Byte {
  filler = 0x04,
  preposition = 0x08,
  direction = 0x10,
  adjective = 0x20,
  verb = 0x40,
  noun = 0x80,
  /// A word has room for two numbers, and these bits say whose comes first.
  first_part = 0x03,
};
enum First { other_first, verb_first, adjective_first, direction_first };
}  // namespace infocom

namespace inform {
enum : Byte { verb = 0x01, preposition = 0x08, noun = 0x80 };
}

void read_infocom_parts(WordRecord& entry, int version) {
  using namespace infocom;
  const Byte flags = entry.data[0];
  const auto number = [&](Byte part, First first) -> std::optional<int> {
    if ((flags & part) == 0) return std::nullopt;
    return entry.data[(flags & first_part) == first || entry.data.size() < 3 ? 1 : 2];
  };
  entry.noun = (flags & noun) != 0;
  entry.filler = (flags & filler) != 0;
  entry.preposition = number(preposition, other_first);
  entry.direction = number(direction, direction_first);
  entry.adjective = number(adjective, adjective_first);
  if (entry.adjective && version > 3) entry.adjective = entry.address;
  if (const auto stored = number(verb, verb_first)) entry.verb = first_verb - *stored;
}

void read_inform_parts(WordRecord& entry) {
  const Byte flags = entry.data[0];
  entry.noun = (flags & inform::noun) != 0;
  if ((flags & inform::verb) != 0) entry.verb = first_verb - entry.data[1];
  if ((flags & inform::preposition) != 0) {
    // Only the first grammar format numbers its prepositions.
    entry.preposition = entry.data.size() > 2 && entry.data[2] != 0 ? entry.data[2] : entry.address;
  }
}

// Inform before version 6 left no mark, but it never sets the bits of Infocom's adjectives and
// directions, and no game of Infocom's lacks those.
Dialect dialect_of(const StoryView& view, const std::vector<WordRecord>& words) {
  const auto is_infocoms = [](const WordRecord& entry) {
    return !entry.data.empty() && (entry.data[0] & (infocom::adjective | infocom::direction)) != 0;
  };
  const bool infocoms = !view.is_inform6() && std::ranges::any_of(words, is_infocoms);
  return infocoms ? Dialect::infocom : Dialect::inform;
}

}  // namespace

WordList::WordList(const StoryView& view) {
  const Memory& memory = view.memory();
  const Dictionary dictionary(memory);
  separators_ = CharacterSet(memory).to_unicode(dictionary.separators());
  const int text_size = encoded_word_size(memory.version());
  if (dictionary.entry_size() < text_size) return;

  for (int index = 0; index < dictionary.size(); ++index) {
    const Word address = dictionary.entry(index);
    if (!words_.empty() && address <= words_.back().address) break;  // It ran off the end.
    WordRecord& entry = words_.emplace_back();
    entry.address = address;
    for (int i = 0; i < text_size; ++i)
      entry.encoded = entry.encoded << 8 | memory.byte(address + i);
    entry.text = view.text(address, text_size / 2);
    entry.data = {memory.low() + address + text_size,
                  memory.low() + address + dictionary.entry_size()};
  }
  dialect_ = dialect_of(view, words_);
  // Infocom's version 6 games have a parser of their own, whose data is laid out otherwise.
  const bool has_parts = dialect_ == Dialect::inform || memory.version() != 6;
  if (!has_parts || dictionary.entry_size() < text_size + 2) return;
  for (WordRecord& entry : words_) {
    dialect_ == Dialect::inform ? read_inform_parts(entry)
                                : read_infocom_parts(entry, memory.version());
  }
}

const WordRecord* WordList::at(Address address) const {
  const auto found = std::ranges::lower_bound(words_, address, {}, &WordRecord::address);
  return found != words_.end() && found->address == address ? &*found : nullptr;
}

}  // namespace twinlamp::zmachine
