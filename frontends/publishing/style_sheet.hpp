// An author's style sheet, made fit to stand inside a page that requests nothing.
#pragma once

#include <filesystem>
#include <string>

namespace twinlamp::frontends {

/// Each `url()` that names a file comes to hold that file. Throws `BadInput` if one cannot be read,
/// or if the sheet needs anything from elsewhere.
std::string read_style_sheet(const std::filesystem::path& path);

}  // namespace twinlamp::frontends
