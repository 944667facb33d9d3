// What the machines that run one story have worked out about its text: the strings that they have
// decoded, and the words that they have looked up. They may be on any threads, and what one has
// found, the others read without a lock.
#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <deque>
#include <memory>
#include <mutex>
#include <string>
#include <utility>
#include <vector>

#include "twinlamp/zmachine/text/alphabet.hpp"
#include "twinlamp/zmachine/text/dictionary.hpp"
#include "twinlamp/zmachine/text/zscii.hpp"

namespace twinlamp::zmachine {

/// The same text in both forms: memory takes ZSCII, and every other stream takes UTF-8.
struct Text {
  Zscii codes;
  std::string utf8;
  bool has_nested_abbreviation = false;
};

/// All that decides what a string says, besides its own bytes. A story may change any of it.
struct TextTables {
  std::vector<Byte> bytes;  ///< As `Memory::text_tables` gives them.
  Alphabet::Letters letters;
  CharacterSet characters;

  bool operator==(const TextTables&) const = default;
};

/// A hash table of the strings that were decoded with one set of tables. An entry is never changed
/// or removed, and a new one goes at the head of its chain, so a reader needs no lock.
class DecodedStrings {
 public:
  using Key = std::uint32_t;

  struct Entry {
    Key key = 0;
    const Entry* next = nullptr;
    Text text;
    std::string packed;  ///< The bytes that it came from, if the story can change them.
  };

  explicit DecodedStrings(TextTables tables) : tables_(std::move(tables)) {}

  const TextTables& tables() const { return tables_; }

  /// Null if there is none.
  const Entry* find(Key key) const {
    const Entry* entry = chains_[chain_of(key)].load(std::memory_order_acquire);
    while (entry != nullptr && entry->key != key) entry = entry->next;
    return entry;
  }
  /// Does nothing if the key has an entry, or if the table is full.
  void add(Key key, const Text& text, std::string_view packed = {});

 private:
  static constexpr int chain_bits = 11;
  static std::size_t chain_of(Key key) { return key * 0x9E3779B1U >> (32 - chain_bits); }

  TextTables tables_;
  std::array<std::atomic<const Entry*>, 1 << chain_bits> chains_{};
  std::mutex adding_;
  std::deque<Entry> entries_;
  std::size_t size_ = 0;  ///< In bytes.
};

class SharedText {
 public:
  /// Nearly every story leaves its tables alone once it has begun. So only the strings for the
  /// tables that were last asked for are kept here, and others last while a machine uses them.
  std::shared_ptr<DecodedStrings> strings_for(TextTables tables);

  FoundWords& words() { return words_; }

 private:
  std::mutex choosing_;
  std::shared_ptr<DecodedStrings> strings_;
  FoundWords words_{};
};

}  // namespace twinlamp::zmachine
