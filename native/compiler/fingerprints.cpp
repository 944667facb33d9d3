#include "twinlamp/native/compiler/fingerprints.hpp"

#include <algorithm>
#include <array>
#include <cstddef>

namespace twinlamp::native {
namespace {

/// Walks a node. Spacing, quotes, and brackets round a list of one make no difference.
class Fingerprinter {
 public:
  explicit Fingerprinter(const Node& node) { visit(node); }

  std::uint64_t outline() const { return outline_; }
  std::uint64_t contents() const { return contents_; }

  /// Each bit is the one that most of the words' hashes have.
  std::uint64_t words() const {
    std::uint64_t bits = 0;
    for (std::size_t bit = 0; bit < 64; ++bit) {
      const std::uint64_t twice_the_ones = 2 * ((ones_[bit % 8] >> (bit / 8 * 8)) & 0xFF);
      const bool is_set = twice_the_ones == word_count_ ? ((tie_breaker_ >> bit) & 1) != 0
                                                        : twice_the_ones > word_count_;
      bits |= static_cast<std::uint64_t>(is_set) << bit;
    }
    return bits;
  }

 private:
  void visit(const Node& node) {
    for (std::string_view text = node.text; !text.empty();) {
      const auto end = std::ranges::find_if(text, [](char c) { return c == ' ' || c == '\n'; });
      const std::string_view word(text.begin(), end);
      if (!word.empty()) add_word(stable_hash(word));
      text.remove_prefix(std::min(word.size() + 1, text.size()));
    }
    for (const Node& item : node.items) {
      if (node.is_mapping()) {
        contents_ = stable_hash(item.key, contents_);
        // To give a rule something to say is only to reword it.
        if (item.key != "say" && item.key != "write") outline_ += stable_hash(item.key);
      }
      visit(item);
    }
  }

  void add_word(std::uint64_t hash) {
    contents_ = stable_hash("", contents_ + hash);
    if (word_count_ == 0xFF) return;  // No counter can then overflow its byte.
    ++word_count_;
    tie_breaker_ += stable_hash("", hash);
    for (std::size_t i = 0; i < ones_.size(); ++i) ones_[i] += (hash >> i) & 0x0101010101010101;
  }

  std::uint64_t outline_ = 0;
  std::uint64_t contents_ = 0;
  std::uint64_t word_count_ = 0;
  std::uint64_t tie_breaker_ = 0;
  /// Sixty-four counters of a byte each. Byte B of `ones_[I]` counts the hashes with bit 8B + I.
  std::array<std::uint64_t, 8> ones_{};
};

}  // namespace

Setting Setting::of(std::string_view owner_name) { return {.owner = stable_hash(owner_name)}; }

// Conditions are added up, so that the order of a rule's keys makes no difference.
Setting Setting::under(const Node& guard) const {
  return {owner, condition + stable_hash(guard.key, Fingerprinter(guard).contents())};
}

Setting Setting::under(std::string_view key) const { return {owner, condition + stable_hash(key)}; }

Fingerprint fingerprint_of(const Node& node, const Setting& setting) {
  const Fingerprinter taken(node);
  return {.condition = static_cast<std::uint32_t>(setting.condition),
          .outline = static_cast<std::uint32_t>(taken.outline()),
          .contents = static_cast<std::uint32_t>(taken.contents()),
          .words = taken.words()};
}

void add_unnamed_part(World& world, const Setting& setting, UnnamedPart part) {
  part.group = static_cast<std::uint32_t>(setting.owner + index_of(part.kind));
  world.unnamed_parts.push_back(part);
}

void index_unnamed_parts(World& world) {
  std::ranges::stable_sort(world.unnamed_parts, {}, &UnnamedPart::group);
  std::int32_t number = 0;
  for (const UnnamedPart& part : world.unnamed_parts) {
    if (part.kind == UnnamedPart::Kind::routine) world.routines[part.index].part = number;
    if (part.kind == UnnamedPart::Kind::record) world.records[part.index].part = number;
    for (std::int32_t cell = part.index; cell < part.index + part.cells; ++cell) {
      world.variables[cell - world.first_variable()].part = number;
    }
    ++number;
  }
}

}  // namespace twinlamp::native
