// Tables that are looked up by name.
#pragma once

#include <deque>
#include <functional>
#include <string>
#include <string_view>
#include <unordered_map>

#include "twinlamp/native/world/value.hpp"

namespace twinlamp::native {

struct NameHash : std::hash<std::string_view> {
  using is_transparent = void;
};

template <class Item>
using Names = std::unordered_map<std::string, Item, NameHash, std::equal_to<>>;

/// The item of that name, or null.
template <class Table>
auto* lookup(Table& table, std::string_view name) {
  const auto found = table.find(name);
  return found == table.end() ? nullptr : &found->second;
}

/// The id of that name, or none.
template <class Id>
Id id_named(const Names<Id>& table, std::string_view name) {
  const Id* found = lookup(table, name);
  return found ? *found : Id{};
}

/// What the library's name becomes when the world has the same one for something of its own.
inline constexpr std::string_view renamed_stock_prefix = "library__";
inline std::string renamed_stock_name(std::string_view name) {
  return std::string(renamed_stock_prefix).append(name);
}

/// Holds each string once, so that words compare as numbers.
class WordTable {
 public:
  WordTable() { intern(""); }

  Word intern(std::string_view text) {
    if (const Word* known = lookup(words_, text)) return *known;
    texts_.emplace_back(text);
    return words_[texts_.back()] = static_cast<Word>(texts_.size() - 1);
  }

  /// None if the table does not have it.
  Word find(std::string_view text) const { return id_named(words_, text); }
  const std::string& operator[](Word word) const { return texts_[index_of(word)]; }
  std::size_t size() const { return texts_.size(); }

 private:
  std::deque<std::string> texts_;
  Names<Word> words_;
};

}  // namespace twinlamp::native
