#include "support/test_zips.hpp"

#include <zlib.h>

namespace twinlamp::testing {
namespace {

std::string little_endian(std::size_t value, int bytes) {
  std::string result;
  for (int i = 0; i < bytes; ++i) result += static_cast<char>(value >> (8 * i));
  return result;
}

const Bytef* data_of(const std::string& bytes) {
  return reinterpret_cast<const Bytef*>(bytes.data());
}

/// zlib's format, without its first two bytes and its last four.
std::string deflated(const std::string& bytes) {
  uLongf size = compressBound(bytes.size());
  std::string packed(size, '\0');
  compress(reinterpret_cast<Bytef*>(packed.data()), &size, data_of(bytes), bytes.size());
  return packed.substr(2, size - 6);
}

}  // namespace

std::string zip_of(const std::vector<Zipped>& files) {
  std::string body;
  std::string directory;
  for (const auto& [name, bytes, packing, stated_size] : files) {
    const std::string packed = packing == Packing::deflated ? deflated(bytes) : bytes;
    // Version needed, flags, method, time and date, checksum, the two sizes, and two lengths.
    const std::string facts =
        little_endian(20, 2) + little_endian(packing == Packing::locked ? 1 : 0, 2) +
        little_endian(packing == Packing::deflated ? Z_DEFLATED : 0, 2) +
        little_endian(0x210000, 4) + little_endian(crc32_z(0, data_of(bytes), bytes.size()), 4) +
        little_endian(packed.size(), 4) + little_endian(stated_size.value_or(bytes.size()), 4) +
        little_endian(name.size(), 4);
    directory.append("PK\1\2\24\3").append(facts).append(10, '\0');
    directory.append(little_endian(body.size(), 4)).append(name);
    body.append("PK\3\4").append(facts).append(name).append(packed);
  }
  const std::string count = little_endian(files.size(), 2);
  return body + directory + "PK\5\6" + little_endian(0, 4) + count + count +
         little_endian(directory.size(), 4) + little_endian(body.size(), 4) + little_endian(0, 2);
}

}  // namespace twinlamp::testing
