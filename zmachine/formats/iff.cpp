#include "twinlamp/zmachine/formats/iff.hpp"

#include <algorithm>

#include "twinlamp/zmachine/formats/bytes.hpp"

namespace twinlamp::zmachine {
namespace {

void append_chunk(std::string& bytes, std::string_view type, std::string_view data) {
  bytes += type;
  append_number(bytes, data.size(), 4);
  bytes += data;
  if (data.size() % 2 != 0) bytes += '\0';
}

}  // namespace

bool is_form(std::string_view file, std::string_view type) {
  return file.starts_with("FORM") && file.size() >= 12 && file.substr(8, 4) == type;
}

std::vector<Chunk> read_form(std::string_view file, std::string_view subject) {
  ByteReader whole(file, subject);
  whole.bytes(4);
  ByteReader form(whole.bytes(whole.number(4)), subject);
  form.bytes(4);
  std::vector<Chunk> chunks;
  while (!form.done()) {
    const std::string_view type = form.bytes(4);
    const std::string_view data = form.bytes(form.number(4));
    chunks.push_back({type, data, static_cast<std::size_t>(type.data() - file.data())});
    if (data.size() % 2 != 0 && !form.done()) form.byte();
  }
  return chunks;
}

std::optional<std::string_view> find_chunk(const std::vector<Chunk>& chunks,
                                           std::string_view type) {
  const auto found = std::ranges::find(chunks, type, &Chunk::type);
  return found == chunks.end() ? std::nullopt : std::optional(found->data);
}

std::string write_form(std::string_view type, const std::vector<Chunk>& chunks) {
  std::string body(type);
  for (const Chunk& chunk : chunks) append_chunk(body, chunk.type, chunk.data);
  std::string file;
  append_chunk(file, "FORM", body);
  return file;
}

}  // namespace twinlamp::zmachine
