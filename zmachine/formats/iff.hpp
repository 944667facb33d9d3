// IFF, the container of both Blorb and Quetzal: a FORM of a given type that holds named chunks.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace twinlamp::zmachine {

struct Chunk {
  std::string_view type;
  std::string_view data;
  std::size_t offset = 0;  ///< Of the chunk's header in the file.
};

bool is_form(std::string_view file, std::string_view type);

/// The chunks are views of `file`. Throws `FormatError`, opening with `subject`.
std::vector<Chunk> read_form(std::string_view file, std::string_view subject);

/// The data of the first chunk of that type.
std::optional<std::string_view> find_chunk(const std::vector<Chunk>& chunks, std::string_view type);

std::string write_form(std::string_view type, const std::vector<Chunk>& chunks);

}  // namespace twinlamp::zmachine
