#include "twinlamp/zmachine/text/shared_text.hpp"

namespace twinlamp::zmachine {
namespace {

/// Strings may overlap, so a hostile story could have far more text than memory.
constexpr std::size_t most_decoded_bytes = 16 << 20;

}  // namespace

void DecodedStrings::add(Key key, const Text& text, std::string_view packed) {
  const std::scoped_lock lock(adding_);
  if (size_ >= most_decoded_bytes || find(key) != nullptr) return;
  size_ += sizeof(Entry) + text.codes.size() + text.utf8.size() + packed.size();
  std::atomic<const Entry*>& chain = chains_[chain_of(key)];
  entries_.push_back({key, chain.load(), text, std::string(packed)});
  chain.store(&entries_.back(), std::memory_order_release);
}

std::shared_ptr<DecodedStrings> SharedText::strings_for(TextTables tables) {
  const std::scoped_lock lock(choosing_);
  if (!strings_ || strings_->tables() != tables) {
    strings_ = std::make_shared<DecodedStrings>(std::move(tables));
  }
  return strings_;
}

}  // namespace twinlamp::zmachine
