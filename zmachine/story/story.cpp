#include "twinlamp/zmachine/story/story.hpp"

#include <algorithm>
#include <cctype>
#include <numeric>

#include <fmt/core.h>

#include "twinlamp/zmachine/story/header.hpp"

namespace twinlamp::zmachine {
namespace {

constexpr std::size_t largest_story = 1 << 20;

bool looks_like_text(std::string_view file) {
  return std::ranges::all_of(file.substr(0, header::size),
                             [](Byte byte) { return byte >= ' ' || std::isspace(byte) != 0; });
}

void check_kind(std::string_view file) {
  if (file.empty()) throw FormatError("the file is empty");
  if (file.starts_with("Glul")) {
    throw FormatError("this is a Glulx game, and Twinlamp plays only Z-machine stories");
  }
  if (looks_like_text(file)) throw FormatError("this is a text file, not a story file");
  const int version = static_cast<Byte>(file.front());
  if (version < 1 || version > 8) throw FormatError("this is not a Z-machine story file");
  if (file.size() < header::size) {
    throw FormatError("the story is truncated: it ends inside its header");
  }
  if (file.size() > largest_story) throw FormatError("the file is too large to be a story");
}

std::string printable(std::string serial) {
  std::ranges::replace_if(
      serial, [](Byte byte) { return byte > 'z' || std::isalnum(byte) == 0; }, '_');
  return serial;
}

}  // namespace

std::string StoryIdentity::describe() const {
  return fmt::format("release {}, serial {}", release, printable(serial));
}

std::string StoryIdentity::key() const {
  return fmt::format("{}-{}-{:04X}", release, printable(serial), checksum);
}

Story::Story(std::string whole_file) : file_(std::move(whole_file)) {
  const std::string_view file = file_;
  check_kind(file);

  scale_ = version() <= 3 ? 2 : version() == 8 ? 8 : 4;
  if (version() == 6 || version() == 7) {
    routines_offset_ = 8 * header_word(header::routines_offset);
    strings_offset_ = 8 * header_word(header::strings_offset);
  }

  // Early stories state neither a length nor a checksum.
  const Address stated = header_word(header::file_length) * (version() >= 6 ? 8 : scale_);
  const Address needed = std::max(stated, dynamic_size());
  if (needed > file.size()) {
    throw FormatError(
        fmt::format("the story is truncated: it has {} of its {} bytes", file.size(), needed));
  }
  length_ = stated >= header::size ? stated : static_cast<Address>(file.size());
  if (dynamic_size() < header::size) {
    throw FormatError("the story's header is damaged: it leaves no memory to write to");
  }
  identity_ = {header_word(header::release), std::string(file.substr(header::serial, 6)),
               header_word(header::checksum)};
}

Address Story::dynamic_size() const { return header_word(header::static_memory); }

bool Story::checksum_matches() const { return sum() == identity_.checksum; }

bool Story::is_by_inform6() const {
  return header_word(header::compiler_version) == ('6' << 8 | '.');
}

// Dialog writes "Dia" just before its version.
bool Story::is_by_dialog() const {
  return std::string_view(file_).substr(header::compiler_version - 3, 3) == "Dia";
}

Word Story::sum() const {
  return word(std::accumulate(bytes().begin() + header::size, bytes().begin() + length_, 0U));
}

}  // namespace twinlamp::zmachine
