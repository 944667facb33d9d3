#include "twinlamp/zmachine/inspect/string_fingerprint.hpp"

#include <cstdint>

namespace twinlamp::zmachine {
namespace {

constexpr std::string_view base_36 = "0123456789abcdefghijklmnopqrstuvwxyz";
constexpr std::size_t fingerprint_length = 7;

}  // namespace

std::string string_fingerprint(std::string_view text) {
  constexpr std::uint32_t offset_basis = 2166136261U;
  constexpr std::uint32_t prime = 16777619U;
  std::uint32_t hash = offset_basis;
  for (const char byte : text) hash = (hash ^ static_cast<unsigned char>(byte)) * prime;
  std::string fingerprint(fingerprint_length, '~');
  for (std::size_t at = fingerprint_length - 1; at > 0; --at, hash /= 36) {
    fingerprint[at] = base_36[hash % 36];
  }
  return fingerprint;
}

bool is_string_fingerprint(std::string_view word) {
  return word.size() == fingerprint_length && word.front() == '~' &&
         word.find_first_not_of(base_36, 1) == word.npos;
}

}  // namespace twinlamp::zmachine
