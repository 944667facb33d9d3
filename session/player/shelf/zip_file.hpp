// Reading a zip file within limits, through libzip, which is loaded only when there is one to read.
// It writes nothing: the names in it are only ever text.
#pragma once

#include <cstddef>
#include <filesystem>
#include <memory>
#include <string>
#include <vector>

struct zip;

namespace twinlamp {

/// By its first bytes, since Infocom's own story files had names that end in ".zip" too.
bool is_zip_file(const std::filesystem::path& path);

struct ZipMember {
  std::string name;      ///< Printable, with slashes between its folders.
  std::size_t size = 0;  ///< As the zip file states it.
  std::size_t number = 0;
};

/// Its errors are `BadInput`, and give the cause without the name of the file.
class ZipFile {
 public:
  explicit ZipFile(const std::filesystem::path& path);

  /// Its files by name, without its folders.
  const std::vector<ZipMember>& members() const { return members_; }

  /// Refuses a member that is too large, is not of the size stated, or fails its checksum.
  std::string read(const ZipMember& member);

 private:
  std::unique_ptr<::zip, void (*)(::zip*)> archive_;
  std::vector<ZipMember> members_;
  std::size_t unpacked_ = 0;  ///< Bytes read so far.
};

}  // namespace twinlamp
