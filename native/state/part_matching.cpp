#include "twinlamp/native/state/part_matching.hpp"

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <tuple>
#include <utility>

namespace twinlamp::native {
namespace {

/// Unrelated texts differ in about 32 of the 64 bits, and seldom in fewer than 22.
constexpr int most_bits_apart_when_alike = 18;
/// Parts that were edited are compared pair by pair, so a group may have only this many.
constexpr std::size_t most_edited_parts = 2000;

/// The reasons for taking two parts to be one, with the best first.
enum class Reason : std::uint8_t {
  same_id,
  same_condition_and_similar_words,
  same_contents,
  same_condition_and_outline,
};

int bits_apart(const Fingerprint& a, const Fingerprint& b) {
  return std::popcount(a.words ^ b.words);
}

std::optional<Reason> reason_to_pair(const Fingerprint& a, const Fingerprint& b) {
  const bool same_condition = a.condition == b.condition;
  if (a.id != 0 && b.id != 0) {
    if (a.id == b.id) return Reason::same_id;
    if (!same_condition || a.contents != b.contents) return std::nullopt;
  }
  if (same_condition && bits_apart(a, b) <= most_bits_apart_when_alike) {
    return Reason::same_condition_and_similar_words;
  }
  if (a.contents == b.contents) return Reason::same_contents;
  if (same_condition && a.outline == b.outline) return Reason::same_condition_and_outline;
  return std::nullopt;
}

class PartMatcher {
 public:
  PartMatcher(std::span<const Fingerprint> saved, std::span<const UnnamedPart> present)
      : saved_(saved), present_(present), matches_(saved.size()), taken_(present.size()) {}

  void pair_unchanged() {
    const auto key = [](const Fingerprint& of) {
      return std::tuple(of.id, of.condition, of.contents);
    };
    std::multimap<decltype(key({})), std::size_t> waiting;
    for (std::size_t now = 0; now < present_.size(); ++now) {
      waiting.emplace(key(present_[now].fingerprint), now);
    }
    for (std::size_t then = 0; then < saved_.size(); ++then) {
      const auto first = waiting.lower_bound(key(saved_[then]));
      if (first == waiting.end() || first->first != key(saved_[then])) continue;
      pair(then, first->second);
      waiting.erase(first);
    }
  }

  void pair_edited() {
    const std::vector<std::size_t> new_ones = unpaired(taken_);
    std::vector<std::tuple<Reason, int, std::size_t, std::size_t>> pairs;
    for (const std::size_t then : unpaired(matches_)) {
      for (const std::size_t now : new_ones) {
        const Fingerprint& present = present_[now].fingerprint;
        if (const auto reason = reason_to_pair(saved_[then], present)) {
          pairs.emplace_back(*reason, bits_apart(saved_[then], present), then, now);
        }
      }
    }
    std::ranges::sort(pairs);
    for (const auto& [reason, bits, then, now] : pairs) {
      if (matches_[then] == nullptr && !taken_[now]) pair(then, now);
    }
  }

  std::vector<const UnnamedPart*> take() { return std::move(matches_); }

 private:
  void pair(std::size_t then, std::size_t now) {
    matches_[then] = &present_[now];
    taken_[now] = true;
  }

  static std::vector<std::size_t> unpaired(const auto& paired) {
    std::vector<std::size_t> indices;
    for (std::size_t i = 0; i < paired.size() && indices.size() < most_edited_parts; ++i) {
      if (!paired[i]) indices.push_back(i);
    }
    return indices;
  }

  std::span<const Fingerprint> saved_;
  std::span<const UnnamedPart> present_;
  std::vector<const UnnamedPart*> matches_;
  std::vector<bool> taken_;
};

}  // namespace

std::vector<const UnnamedPart*> match_parts(std::span<const Fingerprint> saved,
                                            std::span<const UnnamedPart> present) {
  // The hall has one description, and however it is rewritten it is still the hall's description.
  if (saved.size() == 1 && present.size() == 1 && present[0].cells == 0) return {present.data()};
  PartMatcher matcher(saved, present);
  matcher.pair_unchanged();
  matcher.pair_edited();
  return matcher.take();
}

}  // namespace twinlamp::native
