// What a subcommand declares and what it is handed. Only arguments.cpp sees the flag library,
// whose headers are slow to compile.
#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "twinlamp/session/cartridges/loading.hpp"
#include "twinlamp/session/player/shelf/finding.hpp"

namespace twinlamp::frontends {

enum class ExitCode { done = 0, differences = 1, bad_input = 2, faulted = 3 };

struct Flag {
  std::string_view name;   ///< Without its dashes.
  std::string_view value;  ///< What the help calls its value, or empty for a switch.
  std::string_view help;
};

inline constexpr Flag story_flag{"story", "FILE", "the story that a port borrows from"};
inline constexpr Flag language_flag{"lang", "CODE",
                                    "use one of a world's translations, such as es"};

inline constexpr Flag max_steps_flag{"max-steps", "N", "give up on a turn after this many steps"};

class Arguments;

struct Command {
  static constexpr std::size_t any_number = std::numeric_limits<std::size_t>::max();

  std::string_view name;
  std::string_view operands;  ///< As the help shows them, such as "CARTRIDGE".
  std::string_view summary;
  std::size_t fewest_operands = 0;
  std::size_t most_operands = 0;
  std::vector<Flag> flags;
  /// May throw `BadInput`, which is reported with exit code 2.
  ExitCode (*run)(const Arguments&) = nullptr;
};

class Arguments {
 public:
  /// Throws `BadInput` if the words do not suit the command.
  Arguments(const Command& command, const std::vector<std::string>& words);

  const std::vector<std::string>& operands() const { return operands_; }
  bool has(std::string_view flag) const { return values_.contains(flag); }

  /// Every value of a flag that may be repeated.
  std::vector<std::string> texts(std::string_view flag) const;
  /// Throws `BadInput` if the flag was repeated.
  std::optional<std::string> text(std::string_view flag) const;
  /// Throws `BadInput` unless the value is a whole number from `least` to `most`.
  std::optional<std::uint64_t> number(std::string_view flag, std::uint64_t least,
                                      std::uint64_t most) const;

  // What the flags that several commands share come to.
  std::optional<std::uint32_t> seed() const;
  std::optional<std::uint64_t> max_steps() const { return number("max-steps", 1, UINT64_MAX); }
  LoadOptions loading() const {
    return {text("lang").value_or(""), {.given = text("story"), .search = search_shelf}};
  }
  /// Where the cartridge is that the first operand names. Throws `BadInput` if there is none.
  std::filesystem::path cartridge() const { return find_cartridge(operands_.front()); }

 private:
  std::vector<std::string> operands_;
  std::map<std::string, std::vector<std::string>, std::less<>> values_;
};

/// What `twinlamp COMMAND --help` prints.
std::string help_text(const Command& command);

}  // namespace twinlamp::frontends
