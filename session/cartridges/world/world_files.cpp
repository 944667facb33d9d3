#include "twinlamp/session/cartridges/world/world_files.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "twinlamp/session/cartridges/borrowing/borrowing.hpp"
#include "twinlamp/session/files/paths.hpp"
#include "twinlamp/session/files/whole_file.hpp"
#include "twinlamp/session/interface/errors.hpp"
#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t largest_world = 64 * megabyte;

std::string default_id(const fs::path& path) {
  fs::path root = fs::absolute(world_root(path)).lexically_normal();
  if (!root.has_filename()) root = root.parent_path();
  std::string id = lower_case((is_folder(root) ? root.filename() : root.stem()).string());
  std::ranges::replace_if(
      id, [](unsigned char byte) { return byte < '0' || byte == '\\'; }, '-');
  return id.empty() ? "world" : id;
}

}  // namespace

native::Definition read_definition(const fs::path& path) {
  native::Definition definition;
  std::size_t size = 0;
  for (const fs::path& file : world_files(path)) {
    refuse_special_file(file);
    const std::string text = read_file(file, largest_world);
    size += text.size();
    if (size > largest_world)
      throw BadInput(fmt::format("{}: the world is over 64 MB", path.string()));
    definition.add_yaml(text, file.string());
  }
  return definition;
}

std::shared_ptr<const native::World> compile_world(native::Definition definition,
                                                   const fs::path& path,
                                                   native::CompileOptions options,
                                                   const StorySources& story) {
  options.default_id = default_id(path);
  try {
    borrow(definition, options, story);
    return native::compile(std::move(definition), options);
  } catch (const native::BadWorld& mistakes) {
    throw BadInput(mistakes.what());
  }
}

}  // namespace twinlamp
