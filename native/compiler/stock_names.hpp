// Keeps a world's own names apart from those that the library has gained since the world's edition.
//
// Suppose that a world of edition 1 has an action `ring`, and that a later library has one too. To
// merge them would give the world's action the library's checks and grammar. So the library's is
// renamed `library__ring`, and wherever the library says `ring`, the compiler reads that instead.
// The world's keeps its name, which is the one that its saves and scripts use.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>

#include "twinlamp/native/definition/definition.hpp"
#include "twinlamp/native/library/editions.hpp"
#include "twinlamp/native/world/names.hpp"

namespace twinlamp::native {

/// The constants, beyond those of the first edition, by which rules read a world's heading.
inline constexpr std::string_view heading_constants[] = {"world_headline", "world_release",
                                                         "world_blurb", "world_person"};

class StockNames {
 public:
  /// Finds the names that clash, and renames the library's definitions of them.
  explicit StockNames(Definition& definition);

  /// The edition that a layer states, or else the world's.
  int edition_of(Layer layer) const;

  /// What a name means where it is written in that layer. The result lasts as long as `name` does.
  std::string_view meant_in(Layer layer, NameSort sort, std::string_view name) const {
    return layer.stock ? of_library(sort, name) : name;
  }
  std::string_view of_library(NameSort sort, std::string_view name) const {
    const Names<std::string>& renamed = renamed_[index_of(sort)];
    const std::string* other = renamed.empty() ? nullptr : lookup(renamed, name);
    return other ? *other : name;
  }

 private:
  void read_editions(Definition& definition);
  void find_clashes(Definition& definition);
  void rename(NameSort sort, std::string& name) const;
  void rename_in(Node& document) const;

  std::map<Layer, int> editions_;
  std::array<Names<std::string>, index_of(NameSort::verb)> renamed_;
};

}  // namespace twinlamp::native
