#include "twinlamp/frontends/publishing/encodings.hpp"

#include <new>

#include <boost/archive/iterators/base64_from_binary.hpp>
#include <boost/archive/iterators/transform_width.hpp>
#define ZLIB_CONST
#include <zlib.h>

namespace twinlamp::frontends {

std::string base64_of(std::string_view bytes) {
  using namespace boost::archive::iterators;
  using Letters = base64_from_binary<transform_width<const char*, 6, 8>>;
  std::string text(Letters(bytes.data()), Letters(bytes.data() + bytes.size()));
  return text.append((3 - bytes.size() % 3) % 3, '=');
}

std::string gzipped(std::string_view bytes) {
  constexpr int window_and_gzip_header = MAX_WBITS + 16;
  z_stream stream{};
  if (deflateInit2_(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, window_and_gzip_header,
                    MAX_MEM_LEVEL, Z_DEFAULT_STRATEGY, ZLIB_VERSION, sizeof stream) != Z_OK) {
    throw std::bad_alloc();
  }
  std::string packed(deflateBound(&stream, bytes.size()), '\0');
  stream.next_in = reinterpret_cast<const Bytef*>(bytes.data());
  stream.avail_in = static_cast<uInt>(bytes.size());
  stream.next_out = reinterpret_cast<Bytef*>(packed.data());
  stream.avail_out = static_cast<uInt>(packed.size());
  deflate(&stream, Z_FINISH);
  packed.resize(stream.total_out);
  deflateEnd(&stream);
  return packed;
}

}  // namespace twinlamp::frontends
