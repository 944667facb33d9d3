#include "twinlamp/session/cartridges/world/world_files.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include <fmt/core.h>

#include "twinlamp/native/library/uses.hpp"
#include "twinlamp/session/cartridges/borrowing/borrowing.hpp"
#include "twinlamp/session/cartridges/world/packed_world.hpp"
#include "twinlamp/session/files/paths.hpp"
#include "twinlamp/session/files/whole_file.hpp"
#include "twinlamp/session/interface/errors.hpp"
#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t largest_world = 64 * megabyte;

std::string fit_for_id(std::string_view name) {
  std::string id = lower_case(name);
  std::ranges::replace_if(
      id, [](unsigned char byte) { return byte < '0' || byte == '\\'; }, '-');
  return id.empty() ? "world" : id;
}

std::string default_id(const fs::path& path) {
  fs::path root = fs::absolute(world_root(path)).lexically_normal();
  if (!root.has_filename()) root = root.parent_path();
  return fit_for_id((is_folder(root) ? root.filename() : root.stem()).string());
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

  // A path in `uses` starts from the folder of the file that it is written in.
  std::vector<fs::path> files_at(const native::Node& entry) {
    const fs::path written = fs::path(*entry.place.file).parent_path() / entry.text;
    std::error_code error;
    const fs::path real = fs::canonical(written, error);
    if (error) throw native::BadWorld(fmt::format("{}: {}", entry.text, error.message()));
    // After a link, ".." leads somewhere else than its spelling says.
    const fs::path tidy = written.lexically_normal();
    const fs::path path = world_root(fs::canonical(tidy, error) == real ? tidy : real);
    if (!is_world_source(path))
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

 private:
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

WorldSource::WorldSource(fs::path file_or_folder) : path(std::move(file_or_folder)) {
  if (is_pack_file(path)) pack = PackedWorld::open(read_file(path, largest_pack), path.string());
}

native::Definition read_definition(const WorldSource& source, std::string_view language) {
  return source.pack ? source.pack->rules.definition(language)
                     : WorldReader(source.path).read(language);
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

void gather_files(const fs::path& path, PackedRules& rules) {
  const fs::path root = world_root(path);
  const fs::path folder = fs::absolute(is_folder(root) ? root / "" : root).parent_path();
  std::map<std::string, std::size_t> by_identity;
  std::map<std::string, std::size_t> by_name;
  const auto name_in_pack = [&](const native::SourceFile& file) -> fs::path {
    if (rules.files.empty()) return "world.yaml";
    const fs::path name = fs::absolute(file.name).lexically_normal();
    const fs::path inside = name.lexically_relative(folder.lexically_normal());
    if (!inside.empty() && *inside.begin() != "..") return inside;
    return fs::path(file.identity).lexically_relative(fs::canonical(folder));
  };
  const auto add = [&](std::vector<native::SourceFile> files, PackedRules::FileList& list) {
    list.clear();
    for (const native::SourceFile& file : files) {
      const auto [known, is_new] = by_identity.emplace(file.identity, rules.files.size());
      if (is_new) {
        std::string name = printable(name_in_pack(file).string());
        // The first file has been renamed, so another may have its name.
        if (!rules.files.empty() && name == rules.files[0].name) name.insert(0, "./");
        rules.files.push_back({std::move(name), file.read()});
      }
      list.push_back(by_name[file.name] = known->second);
    }
    return files;
  };
  WorldReader reader(path);
  native::Definition unused;
  native::add_world_files(
      unused, add(reader.sources(world_files(path)), rules.own_files), "en",
      [&](const native::Node& use) {
        const std::string in = rules.files[by_name.at(*use.place.file)].name;
        return add(reader.sources(reader.files_at(use)), rules.used_files[{in, use.text}]);
      });
}

std::shared_ptr<const native::World> compile_world(native::Definition definition,
                                                   const WorldSource& source,
                                                   native::CompileOptions options,
                                                   const StorySources& story) {
  options.default_id = source.pack ? fit_for_id(source.pack->rules.id) : default_id(source.path);
  try {
    borrow(definition, options, story);
    return native::compile(std::move(definition), options);
  } catch (const native::BadWorld& mistakes) {
    throw BadInput(mistakes.what());
  }
}

}  // namespace twinlamp
