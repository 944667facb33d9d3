#include "twinlamp/session/files/gzip.hpp"

#include <new>

#include <zlib.h>

namespace twinlamp {

std::string gzipped(std::string_view bytes) {
  constexpr int window_and_gzip_header = MAX_WBITS + 16;
  z_stream stream{};
  if (deflateInit2_(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, window_and_gzip_header,
                    MAX_MEM_LEVEL, Z_DEFAULT_STRATEGY, ZLIB_VERSION, sizeof stream) != Z_OK) {
    throw std::bad_alloc();
  }
  std::string packed(deflateBound(&stream, bytes.size()), '\0');
  stream.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(bytes.data()));
  stream.avail_in = static_cast<uInt>(bytes.size());
  stream.next_out = reinterpret_cast<Bytef*>(packed.data());
  stream.avail_out = static_cast<uInt>(packed.size());
  deflate(&stream, Z_FINISH);
  packed.resize(stream.total_out);
  deflateEnd(&stream);
  return packed;
}

}  // namespace twinlamp
