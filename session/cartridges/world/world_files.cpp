#include "twinlamp/session/cartridges/world/world_files.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "twinlamp/native/library/uses.hpp"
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

class WorldReader {
 public:
  explicit WorldReader(fs::path world) : world_(std::move(world)) {}

  native::Definition read(std::string_view language) {
    native::Definition definition;
    native::add_world_files(definition, sources(world_files(world_)), language,
                            [&](const native::Node& path) { return sources(files_at(path)); });
    return definition;
  }

  const std::vector<fs::path>& used() const { return used_; }

 private:
  // A path in `uses` starts from the folder of the file that it is written in.
  std::vector<fs::path> files_at(const native::Node& entry) {
    const fs::path written = fs::path(*entry.place.file).parent_path() / entry.text;
    std::error_code error;
    const fs::path real = fs::canonical(written, error);
    if (error) throw native::BadWorld(fmt::format("{}: {}", entry.text, error.message()));
    // After a link, ".." leads somewhere else than its spelling says.
    const fs::path tidy = written.lexically_normal();
    const fs::path path = world_root(fs::canonical(tidy, error) == real ? tidy : real);
    if (!is_world(path))
      throw native::BadWorld(entry.text + " is neither a folder nor a YAML file");
    used_.push_back(path);
    if (!is_folder(path)) return {path};
    std::vector<fs::path> files = yaml_files_in(path);
    if (files.empty()) throw native::BadWorld(entry.text + " has no YAML files in it");
    return files;
  }

  std::vector<native::SourceFile> sources(const std::vector<fs::path>& files) {
    std::vector<native::SourceFile> found;
    for (const fs::path& file : files) {
      // Only the folder's links are followed, so that a file and a link to it are two files.
      std::error_code unreadable;
      const fs::path folder = fs::canonical(fs::absolute(file).parent_path(), unreadable);
      found.push_back({file.string(), (folder / file.filename()).string(),
                       [this, file] { return text_of(file); }});
    }
    return found;
  }

  std::string text_of(const fs::path& file) {
    refuse_special_file(file);
    std::string text = read_file(file, largest_world);
    size_ += text.size();
    if (size_ > largest_world) {
      throw BadInput(fmt::format("{}: the world is over 64 MB", world_.string()));
    }
    return text;
  }

  fs::path world_;
  std::vector<fs::path> used_;
  std::size_t size_ = 0;
};

}  // namespace

native::Definition read_definition(const fs::path& path, std::string_view language) {
  return WorldReader(path).read(language);
}

std::vector<fs::path> paths_used_by(const fs::path& path) {
  WorldReader reader(path);
  try {
    reader.read("en");
  } catch (const BadInput&) {
    // Whoever loads the world reports this.
  }
  return reader.used();
}

std::string read_cover(const fs::path& path) {
  refuse_special_file(path);
  std::string bytes = read_file(path, largest_world);
  if (!bytes.starts_with("\x89PNG") && !bytes.starts_with("\xFF\xD8\xFF")) {
    throw BadInput(fmt::format("{}: this is not a PNG or JPEG picture", path.string()));
  }
  return bytes;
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
