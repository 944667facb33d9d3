#include "twinlamp/zmachine/text/string_cache.hpp"

namespace twinlamp::zmachine {
namespace {

/// Strings may overlap, so a hostile story could have far more text than memory.
constexpr std::size_t most_cached_bytes = 8 << 20;

}  // namespace

StringCache::StringCache(const Memory& memory)
    : memory_(&memory),
      revision_(memory.text_tables_revision()),
      alphabet_(memory),
      characters_(memory),
      dictionary_(memory),
      dictionary_is_static_(dictionary_.remember_words()) {}

inline void StringCache::keep_up_to_date() {
  if (revision_ != memory_->text_tables_revision()) [[unlikely]]
    *this = StringCache(*memory_);
}

const Alphabet& StringCache::alphabet() {
  keep_up_to_date();
  return alphabet_;
}

const CharacterSet& StringCache::characters() {
  keep_up_to_date();
  return characters_;
}

const Dictionary& StringCache::dictionary() {
  if (!dictionary_is_static_) dictionary_ = Dictionary(*memory_);
  return dictionary_;
}

const Text& StringCache::string_at(Address address) {
  keep_up_to_date();
  auto& recent = recent_[address % recent_.size()];
  if (recent.first == address && recent.second != nullptr) return *recent.second;
  if (const auto found = constants_.find(address); found != constants_.end()) {
    recent = {address, &found->second};
    return found->second;
  }
  scratch_.codes.clear();
  const Alphabet::Findings found = alphabet_.decode(address, scratch_.codes);
  convert_scratch(found.nested_abbreviation);
  if (found.constant_words && found.constant_abbreviations && constants_size_ < most_cached_bytes) {
    constants_size_ += scratch_.utf8.size();
    constants_.emplace(address, scratch_);
  }
  return scratch_;
}

const Text& StringCache::counted_string_at(Word address) {
  keep_up_to_date();
  const std::size_t size = 1 + 2 * memory_->byte(address);
  const std::string_view packed(reinterpret_cast<const char*>(memory_->low()) + address, size);
  Name& name = names_[address];
  if (name.packed != packed) {
    scratch_.codes.clear();
    const Alphabet::Findings found =
        alphabet_.decode(address + 1, scratch_.codes, memory_->byte(address));
    name = {std::string(found.constant_abbreviations ? packed : ""),
            convert_scratch(found.nested_abbreviation)};
  }
  return name.text;
}

const Text& StringCache::from_codes(std::string_view codes) {
  keep_up_to_date();
  scratch_.codes = codes;
  return convert_scratch(false);
}

const Text& StringCache::convert_scratch(bool has_nested_abbreviation) {
  scratch_.has_nested_abbreviation = has_nested_abbreviation;
  scratch_.utf8.clear();
  characters_.append_unicode(scratch_.utf8, scratch_.codes);
  return scratch_;
}

}  // namespace twinlamp::zmachine
