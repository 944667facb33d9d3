#include "twinlamp/native/definition/mistakes.hpp"

#include <algorithm>
#include <array>
#include <cctype>

#include <fmt/core.h>

#include "twinlamp/native/definition/spelling.hpp"

namespace twinlamp::native {
namespace {

constexpr std::size_t longest_name_shown = 60;
constexpr std::size_t most_shown = 1000;

std::string_view nearest(std::string typed, const std::vector<std::string_view>& known) {
  for (char& letter : typed) letter = static_cast<char>(std::tolower(letter & 0xFF));
  const std::size_t furthest = std::min<std::size_t>(3, (typed.size() + 2) / 3);
  std::pair<std::size_t, std::string_view> best{furthest + 1, ""};
  for (const std::string_view name : known) {
    if (name.size() + furthest < typed.size() || typed.size() + furthest < name.size()) continue;
    best = std::min(best, {edit_distance<std::string_view>(typed, name), name});
  }
  return best.second;
}

}  // namespace

void Mistakes::add(const SourceLocation& place, std::string cause) {
  // A cause quotes the world's own text, which must not reach a terminal as anything but text.
  std::ranges::replace_if(
      cause, [](unsigned char byte) { return std::iscntrl(byte); }, ' ');
  found_.push_back({place, std::move(cause)});
}

void Mistakes::add_unknown(const SourceLocation& place, std::string_view sort,
                           std::string_view name, const std::vector<std::string_view>& known) {
  std::string cause = fmt::format("unknown {} \"{:.{}}\"", sort, name, longest_name_shown);
  if (name.size() <= longest_name_shown) {
    const std::string_view near = nearest(std::string(name), known);
    if (!near.empty()) cause += fmt::format("; did you mean \"{}\"?", near);
  }
  add(place, std::move(cause));
}

bool Mistakes::expect(const Node& node, Node::Shape shape) {
  if (node.shape == shape || node.is_blank()) return true;
  constexpr std::array names{"a single value", "a list", "a mapping"};
  add(node.place, fmt::format("expected {}, but this is {}", names[static_cast<int>(shape)],
                              names[static_cast<int>(node.shape)]));
  return false;
}

void Mistakes::throw_if_any() {
  if (!found_.empty()) throw BadWorld(report());
}

std::string Mistakes::report() {
  const auto order = [](const Mistake& mistake) {
    return std::pair(mistake.place.order(), std::string_view(mistake.cause));
  };
  std::ranges::sort(found_, {}, order);
  const auto same = [&](const Mistake& a, const Mistake& b) { return order(a) == order(b); };
  found_.erase(std::unique(found_.begin(), found_.end(), same), found_.end());
  std::string report;
  for (std::size_t i = 0; i < std::min(found_.size(), most_shown); ++i) {
    report += fmt::format("{}{}: {}", i ? "\n" : "", to_string(found_[i].place), found_[i].cause);
  }
  if (found_.size() > most_shown)
    report += fmt::format("\nand {} more", found_.size() - most_shown);
  return report;
}

}  // namespace twinlamp::native
