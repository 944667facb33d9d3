#include <sstream>

#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>
#include <fmt/core.h>

#include "twinlamp/frontends/cli/command.hpp"
#include "twinlamp/session/interface/errors.hpp"
#include "twinlamp/session/text/scanning.hpp"

namespace twinlamp::frontends {
namespace {

namespace po = boost::program_options;

po::options_description describe(const Command& command) {
  po::options_description flags("Options");
  for (const Flag& flag : command.flags) {
    const std::string name(flag.name);
    const std::string help(flag.help);
    if (flag.value.empty()) {
      flags.add_options()(name.c_str(), help.c_str());
    } else {
      auto* value = po::value<std::string>()->value_name(std::string(flag.value));
      flags.add_options()(name.c_str(), value, help.c_str());
    }
  }
  flags.add_options()("help,h", "show this help");
  return flags;
}

BadInput misuse(const Command& command, std::string_view cause) {
  return BadInput(fmt::format("{}; see `twinlamp {} --help`", cause, command.name));
}

std::vector<po::option> parse(const Command& command, const std::vector<std::string>& words) {
  // An abbreviation that works today would turn ambiguous when a flag is added.
  constexpr int style =
      po::command_line_style::default_style & ~po::command_line_style::allow_guessing;
  try {
    return po::command_line_parser(words).options(describe(command)).style(style).run().options;
  } catch (const po::error& error) {
    throw misuse(command, error.what());
  }
}

}  // namespace

Arguments::Arguments(const Command& command, const std::vector<std::string>& words) {
  for (const po::option& option : parse(command, words)) {
    auto& values = option.string_key.empty() ? operands_ : values_[option.string_key];
    values.insert(values.end(), option.value.begin(), option.value.end());
  }
  if (has("help")) return;
  if (operands_.size() < command.fewest_operands) {
    throw misuse(command, fmt::format("{} needs {}", command.name, command.operands));
  }
  if (operands_.size() > command.most_operands) {
    throw misuse(command, fmt::format("unexpected '{}'", operands_[command.most_operands]));
  }
}

std::vector<std::string> Arguments::texts(std::string_view flag) const {
  const auto found = values_.find(flag);
  return found == values_.end() ? std::vector<std::string>{} : found->second;
}

std::optional<std::string> Arguments::text(std::string_view flag) const {
  const std::vector<std::string> values = texts(flag);
  if (values.size() > 1) throw BadInput(fmt::format("--{} is given more than once", flag));
  return values.empty() ? std::nullopt : std::optional(values.front());
}

std::optional<std::uint64_t> Arguments::number(std::string_view flag, std::uint64_t least,
                                               std::uint64_t most) const {
  const std::optional<std::string> digits = text(flag);
  if (!digits) return std::nullopt;
  const auto value = whole_number<std::uint64_t>(*digits);
  if (!value || value < least || value > most) {
    throw BadInput(fmt::format("--{} takes a whole number from {} to {}, not '{}'", flag, least,
                               most, *digits));
  }
  return value;
}

std::optional<std::uint32_t> Arguments::seed() const {
  const auto value = number("seed", 0, std::numeric_limits<std::uint32_t>::max());
  return value ? std::optional(static_cast<std::uint32_t>(*value)) : std::nullopt;
}

std::string help_text(const Command& command) {
  std::ostringstream flags;
  flags << describe(command);
  return fmt::format("Usage: twinlamp {} {}{}[OPTION...]\n\n{}\n\n{}", command.name,
                     command.operands, command.operands.empty() ? "" : " ", command.summary,
                     flags.str());
}

}  // namespace twinlamp::frontends
