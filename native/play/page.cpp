#include "twinlamp/native/play/page.hpp"

#include <array>
#include <utility>

#include <utf8proc.h>

namespace twinlamp::native {

void Page::end_line() {
  if (!text_.empty() && text_.back() != '\n') text_ += '\n';
}

void Page::end_paragraph() {
  end_line();
  if (!text_.empty() && !text_.ends_with("\n\n")) text_ += '\n';
}

void Page::set_type(bool TypeChange::*style, bool on) {
  TypeChange change = type_changes_.empty() ? TypeChange{} : type_changes_.back();
  if (std::exchange(change.*style, on) == on) return;
  change.offset = text_.size();
  type_changes_.push_back(change);
}

void Page::capitalise(std::size_t offset) {
  if (offset >= text_.size()) return;
  utf8proc_int32_t letter = 0;
  const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(&text_[offset]),
                                       static_cast<utf8proc_ssize_t>(size() - offset), &letter);
  std::array<utf8proc_uint8_t, 4> capital{};
  // A few capitals take more or fewer bytes than their small letters. Those are left small, since
  // the offsets in `type_changes_` would no longer be right.
  if (length > 0 && utf8proc_encode_char(utf8proc_totitle(letter), capital.data()) == length) {
    text_.replace(offset, length, reinterpret_cast<const char*>(capital.data()), length);
  }
}

void Page::go_back_to(Mark mark) {
  text_.resize(mark.size);
  type_changes_.resize(mark.type_changes);
}

}  // namespace twinlamp::native
