#include "twinlamp/native/play/page.hpp"

#include <array>

#include <utf8proc.h>

namespace twinlamp::native {

void Page::end_line() {
  if (!text_.empty() && text_.back() != '\n') text_ += '\n';
}

void Page::end_paragraph() {
  end_line();
  if (!text_.empty() && !text_.ends_with("\n\n")) text_ += '\n';
}

void Page::set_bold(bool bold) {
  if (bold != (bold_edges_.size() % 2 == 1)) bold_edges_.push_back(text_.size());
}

void Page::capitalise(std::size_t offset) {
  if (offset >= text_.size()) return;
  utf8proc_int32_t letter = 0;
  const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(&text_[offset]),
                                       static_cast<utf8proc_ssize_t>(size() - offset), &letter);
  std::array<utf8proc_uint8_t, 4> capital{};
  // A few capitals take more or fewer bytes than their small letters. Those are left small, since
  // the offsets in `bold_edges_` would no longer be right.
  if (length > 0 && utf8proc_encode_char(utf8proc_totitle(letter), capital.data()) == length) {
    text_.replace(offset, length, reinterpret_cast<const char*>(capital.data()), length);
  }
}

void Page::truncate(std::size_t size) {
  text_.resize(size);
  while (!bold_edges_.empty() && bold_edges_.back() >= size) bold_edges_.pop_back();
}

}  // namespace twinlamp::native
