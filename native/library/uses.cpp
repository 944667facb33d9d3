#include "twinlamp/native/library/uses.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <optional>
#include <utility>

#include <fmt/format.h>

#include "twinlamp/native/definition/nulls.hpp"
#include "twinlamp/native/library/library.hpp"

namespace twinlamp::native {
namespace {

constexpr int most_libraries = 100;

bool is_path(const Node& entry) { return entry.text.find_first_of("/.") != std::string::npos; }

std::optional<Node> take_entry(Node& document, std::string_view key) {
  const auto found = std::ranges::find(document.items, key, &Node::key);
  if (found == document.items.end()) return std::nullopt;
  Node taken = std::move(*found);
  document.items.erase(found);
  return taken;
}

class LibraryReader {
 public:
  LibraryReader(Definition& definition, std::string_view language, FileFinder find_files)
      : definition_(definition), language_(language), find_files_(std::move(find_files)) {}

  // Reads those of the files that no library has taken, and lays what they use.
  std::vector<Node> read(const std::vector<SourceFile>& files, bool stock) {
    // The outermost files come first, since their `uses` may take a folder of the others.
    std::vector<std::size_t> order(files.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {},
                             [&](std::size_t i) { return std::ranges::count(files[i].name, '/'); });
    std::map<std::size_t, Node> parsed;
    for (const std::size_t i : order) {
      if (!is_laid_.emplace(files[i].identity, false).second) continue;
      std::optional<Node> document = definition_.parse(files[i].read(), files[i].name, stock);
      if (!document) continue;
      if (auto uses = take_entry(*document, "uses")) lay_each(std::move(*uses));
      parsed.emplace(i, std::move(*document));
    }
    for (const SourceFile& file : files) is_laid_[file.identity] = true;
    std::vector<Node> documents;
    for (auto& [index, document] : parsed) documents.push_back(std::move(document));
    return documents;
  }

  void lay_each(Node uses) {
    blank_nulls(uses, false);
    for (const Node& entry : uses.each()) {
      try {
        lay(entry);
      } catch (const BadWorld& cause) {
        Mistakes one;
        one.add(entry.place, cause.what());
        definition_.add_unreadable(one.report());
      }
    }
  }

 private:
  void lay(const Node& entry) {
    if (!entry.is_scalar() || entry.text.empty()) {
      throw BadWorld("expected a library's name, or a path such as ./magic");
    }
    const bool stock = !is_path(entry);
    if (!stock && !find_files_) throw BadWorld("only a world that is in files can use a path");
    const std::vector<SourceFile> files = stock ? bundled(entry.text) : find_files_(entry);
    bool is_new = false;
    for (const SourceFile& file : files) {
      const auto seen = is_laid_.find(file.identity);
      is_new = is_new || seen == is_laid_.end();
      if (seen == is_laid_.end() || seen->second) continue;
      throw BadWorld(
          fmt::format("\"{}\" cannot be used here, since {} is part both of it and of "
                      "what uses it",
                      entry.text, file.name));
    }
    if (!is_new) return;
    if (++libraries_ > most_libraries) {
      throw BadWorld(fmt::format("a world can use at most {} libraries", most_libraries));
    }
    std::vector<Node> documents = read(files, stock);
    const Layer layer = definition_.next_layer(stock);
    for (Node& document : documents) {
      // A world that is built on another one must not share its saves.
      for (const char* key : {"id", "ifid"}) take_entry(document, key);
      definition_.add(std::move(document), layer);
    }
  }

  std::vector<SourceFile> bundled(const std::string& name) const {
    std::vector<SourceFile> files;
    for (const LibraryFile& file : files_of_library(name, language_)) {
      const std::string path(file.name);
      files.push_back({path, path, [text = file.text] { return std::string(text); }});
    }
    if (optional_libraries().contains(name) || name == infocom_library) return files;
    throw BadWorld(fmt::format(
        "there is no bundled library \"{0:.60}\"{1}{2}; for a folder, write \"./{0:.60}\"", name,
        optional_libraries().empty() ? "" : ", only ", fmt::join(optional_libraries(), ", ")));
  }

  Definition& definition_;
  std::string_view language_;
  FileFinder find_files_;
  // For each file that has been read, whether its library is finished, with all that it uses.
  std::map<std::string, bool> is_laid_;
  int libraries_ = 0;
};

}  // namespace

void add_world_files(Definition& definition, const std::vector<SourceFile>& files,
                     std::string_view language, const FileFinder& find_files) {
  for (Node& document : LibraryReader(definition, language, find_files).read(files, false)) {
    definition.add(std::move(document));
  }
}

void add_used_libraries(Definition& definition, std::string_view language) {
  LibraryReader reader(definition, language, {});
  while (std::optional<Node> uses = definition.take("uses")) reader.lay_each(std::move(*uses));
}

}  // namespace twinlamp::native
