#include "twinlamp/frontends/cli/option_flags.hpp"

#include <algorithm>
#include <array>
#include <filesystem>
#include <vector>

#include "twinlamp/session/interface/errors.hpp"
#include "twinlamp/session/player/shelf/cartridge_options.hpp"
#include "twinlamp/session/player/shelf/shelf.hpp"

namespace twinlamp::frontends {
namespace {

constexpr std::array option_flags{interpreter_flag, blorb_flag, footer_flag};

}  // namespace

bool has_option_flags(const Arguments& arguments) {
  return std::ranges::any_of(option_flags,
                             [&](const Flag& flag) { return arguments.has(flag.name); });
}

ShelfCard store_option_flags(const Arguments& arguments) {
  if (arguments.operands().empty()) throw BadInput("name the cartridge whose options these are");
  const std::filesystem::path path = arguments.cartridge();
  const auto [card, problem] =
      Shelf().place(path, *load_cartridge(path, arguments.loading()), Listing::as_before);
  if (!problem.empty()) throw BadInput(problem);
  std::vector<OptionChange> changes;
  for (const Flag& flag : option_flags) {
    if (const auto value = arguments.text(flag.name)) changes.push_back({flag.name, *value});
  }
  if (!changes.empty()) change_options(card, changes);
  return card;
}

}  // namespace twinlamp::frontends
