#include "twinlamp/zmachine/text/string_cache.hpp"

#include <utility>

namespace twinlamp::zmachine {
namespace {

/// Added to an address, it makes the key of a name there, which is not that of a bare string.
constexpr DecodedStrings::Key name_mark = 1U << 31;

}  // namespace

StringCache::StringCache(const Memory& memory, std::shared_ptr<SharedText> shared)
    : memory_(&memory),
      shared_(std::move(shared)),
      revision_(memory.text_tables_revision() - 1),
      alphabet_(memory),
      own_dictionary_(memory) {
  if (own_dictionary_.is_static()) own_dictionary_.remember_in(shared_->words());
}

[[gnu::noinline]] void StringCache::read_tables() {
  const std::span<const Byte> bytes = memory_->text_tables();
  alphabet_ = Alphabet(*memory_);
  decoded_ = shared_->strings_for(
      {{bytes.begin(), bytes.end()}, alphabet_.letters(), CharacterSet(*memory_)});
  revision_ = memory_->text_tables_revision();
}

const Dictionary& StringCache::dictionary(Word address) {
  const bool is_own = address == 0 || address == own_dictionary_.address();
  if (is_own && own_dictionary_.is_static()) return own_dictionary_;
  return other_dictionary_.emplace(*memory_, address);
}

[[gnu::noinline]] const Text& StringCache::decode_string(Address address) {
  scratch_.codes.clear();
  const Alphabet::Findings found = alphabet_.decode(address, scratch_.codes);
  convert_scratch(found.nested_abbreviation);
  if (found.constant_words && found.constant_abbreviations) decoded_->add(address, scratch_);
  return scratch_;
}

// Names are in dynamic memory, so each is kept with the bytes that it came from.
const Text& StringCache::counted_string_at(Word address) {
  keep_up_to_date();
  const Byte words = memory_->low()[address];
  const std::string_view packed(reinterpret_cast<const char*>(memory_->low()) + address,
                                1 + 2 * words);
  const DecodedStrings::Entry* known = decoded_->find(name_mark + address);
  if (known != nullptr && known->packed == packed) return known->text;

  scratch_.codes.clear();
  const Alphabet::Findings found = alphabet_.decode(address + 1, scratch_.codes, words);
  convert_scratch(found.nested_abbreviation);
  if (known == nullptr && found.constant_abbreviations) {
    decoded_->add(name_mark + address, scratch_, packed);
  }
  return scratch_;
}

const Text& StringCache::from_codes(std::string_view codes) {
  scratch_.codes = codes;
  return convert_scratch(false);
}

const Text& StringCache::convert_scratch(bool has_nested_abbreviation) {
  scratch_.has_nested_abbreviation = has_nested_abbreviation;
  scratch_.utf8.clear();
  characters().append_unicode(scratch_.utf8, scratch_.codes);
  return scratch_;
}

}  // namespace twinlamp::zmachine
