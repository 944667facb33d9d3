// Bytes as text that can stand in a page.
#pragma once

#include <string>
#include <string_view>

namespace twinlamp::frontends {

std::string base64_of(std::string_view bytes);

}  // namespace twinlamp::frontends
