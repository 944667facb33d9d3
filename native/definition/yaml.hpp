// YAML text as a tree of nodes. No scalar is given a type here, so that `no` and `007` stay words.
// Aliases (`*name`) and merge keys (`<<`) are expanded.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "twinlamp/native/definition/mistakes.hpp"
#include "twinlamp/native/definition/node.hpp"

namespace twinlamp::native {

/// How much more the files of one world may hold. An alias counts as a full copy of what it names,
/// so a small file of aliases to aliases cannot fill the memory.
struct YamlBudget {
  std::size_t nodes = 1'000'000;
  std::size_t bytes = std::size_t{64} << 20;
};

/// Adds duplicate keys to `mistakes`. Throws `BadWorld` for what is not YAML or is past a limit.
Node read_yaml(std::string_view text, std::string file, Mistakes& mistakes, YamlBudget& budget);

/// Reads a file that stands alone. Throws `BadWorld` for any mistake.
Node read_yaml(std::string_view text, std::string file);

}  // namespace twinlamp::native
