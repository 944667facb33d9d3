// Making a faulty text from a sound one.
#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

namespace twinlamp::testing {

/// Replaces every `from`. Throws if there is none, since the test would then try nothing.
inline std::string replaced(std::string text, std::string_view from, std::string_view to) {
  std::size_t at = text.find(from);
  if (at == std::string::npos) throw std::logic_error("the text lacks " + std::string(from));
  for (; at != std::string::npos; at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
  return text;
}

}  // namespace twinlamp::testing
