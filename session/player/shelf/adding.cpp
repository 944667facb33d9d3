#include "twinlamp/session/player/shelf/adding.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <system_error>
#include <utility>

#include <fmt/core.h>

#include "twinlamp/session/cartridges/loading.hpp"
#include "twinlamp/session/cartridges/story/fingerprint.hpp"
#include "twinlamp/session/cartridges/story/story_cartridge.hpp"
#include "twinlamp/session/files/paths.hpp"
#include "twinlamp/session/interface/errors.hpp"
#include "twinlamp/session/player/shelf/file_roles.hpp"
#include "twinlamp/session/player/shelf/finding.hpp"
#include "twinlamp/session/player/shelf/passing_files.hpp"
#include "twinlamp/session/player/shelf/placers.hpp"
#include "twinlamp/session/player/shelf/zip_file.hpp"
#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp {
namespace {

namespace fs = std::filesystem;

/// Where a file came from, if that is not where it is.
struct Origin {
  std::string shown;  ///< What messages call it.
  fs::path source;    ///< What the card records. It is never opened.
};

/// The files and the worlds' folders in and below a folder.
void list_folder(const fs::path& folder, std::vector<fs::path>& found) {
  for (const fs::path& path : paths_in(folder)) {
    if (is_hidden(path)) continue;
    std::error_code unreadable;
    if (is_file(path) || is_world_folder(path)) {
      found.push_back(path);
    } else if (!fs::is_symlink(path, unreadable)) {
      list_folder(path, found);
    }
  }
}

/// The same for a story and for the Blorb that goes with it.
std::string pairing_of(const fs::path& name) { return name.parent_path() / stem_of(name); }

bool may_be_story(const fs::path& name) {
  return role_of(name) == FileRole::story || role_of(name) == FileRole::uncertain;
}

/// Why a file of that name is not even tried, or nothing if it is.
std::optional<std::string> reason_to_pass_over(const fs::path& name) {
  if (role_of(name) == FileRole::other_game) {
    return fmt::format("this is a game for {}, and Twinlamp plays only Z-machine stories",
                       format_of(name));
  }
  if (role_of(name) != FileRole::archive) return std::nullopt;
  return fmt::format("Twinlamp opens zip files, and not {}; unpack it first", format_of(name));
}

class Adder {
 public:
  Adder(const Shelf& shelf, const WorkWatcher& watcher) : shelf_(shelf), watcher_(watcher) {}

  /// Does the work for each item, and goes on past any that is refused.
  template <class Item, class Work>
  Additions for_each(std::span<const Item> items, Work work) {
    try {
      for (const Item& item : items) attempt(additions_.refusals, [&] { work(item); });
    } catch (const WorkStopped&) {
      additions_.stopped = true;
    }
    return std::move(additions_);
  }

  void add_path(const fs::path& path) {
    const std::size_t before = outcomes();
    if (is_folder(path) && !is_world_folder(path)) {
      add_folder(path);
      if (outcomes() == before) throw nothing_in(path.string(), "folder");
    } else if (is_zip_file(path)) {
      add_zip(path, origin_of(path));
      if (outcomes() == before) throw nothing_in(path.string(), "zip file");
    } else if (role_of(path) == FileRole::archive && is_file(path)) {
      throw BadInput(path.string() + ": " + *reason_to_pass_over(path));
    } else if (extension_of(path) == ".zip" && is_file(path)) {
      try {
        add_cartridge(path);
      } catch (const BadInput& error) {
        throw BadInput(fmt::format("{}; nor is it a whole zip file", error.what()));
      }
    } else {
      add_cartridge(path);
    }
  }

  Download fetch(const std::string& address) {
    placers_.reset();  // No other Twinlamp should wait for the shelf while a server is slow.
    return download(address, watcher_);
  }

  void add_download(const Download& fetched) {
    const Origin origin{fetched.address, fs::path(fetched.address).parent_path() / fetched.name};
    const std::string start = lower_case(trimmed(std::string_view(fetched.bytes).substr(0, 100)));
    if (start.starts_with("<!doctype html") || start.starts_with("<html")) {
      throw BadInput(origin.shown + ": this is a web page; give the address of the game's file");
    }
    if (role_of(fetched.name) == FileRole::archive) {
      throw BadInput(origin.shown + ": " + *reason_to_pass_over(fetched.name));
    }
    const PassingFiles files;
    const fs::path file = files.write(fetched.name, fetched.bytes);
    if (!is_zip_file(file)) return add_passing(file, origin);
    const std::size_t before = outcomes();
    add_zip(file, origin);
    if (outcomes() == before) throw nothing_in(origin.shown, "zip file");
  }

 private:
  static BadInput nothing_in(const std::string& name, std::string_view what) {
    return BadInput(fmt::format("{}: there is no story or world in this {}", name, what));
  }

  static Origin origin_of(const fs::path& path) {
    return {path.string(), fs::absolute(path).lexically_normal()};
  }

  static void attempt(std::vector<std::string>& failures, const std::function<void()>& work) {
    try {
      work();
    } catch (const BadInput& error) {
      failures.emplace_back(error.what());
    }
  }

  std::size_t outcomes() const { return additions_.cards.size() + additions_.refusals.size(); }

  /// Other programs' files share the other names, so one of those that will not load is no error.
  std::vector<std::string>& failures_for(const fs::path& name) {
    return role_of(name) == FileRole::story ? additions_.refusals : additions_.skipped;
  }

  Placers& placers() { return placers_ ? *placers_ : placers_.emplace(shelf_.root()); }

  void announce(const fs::path& name) const {
    if (watcher_ && !watcher_("Adding " + printable(name.filename().string()))) throw WorkStopped{};
  }

  void record(Placement placement) {
    if (!placement.problem.empty()) return additions_.refusals.push_back(placement.problem);
    additions_.cards.push_back(std::move(placement.card));
  }

  void skip_others(const std::string& within, const std::vector<std::string>& names) {
    constexpr std::size_t most_named = 5;
    if (names.empty()) return;
    std::string list;
    for (std::size_t i = 0; i < std::min(names.size(), most_named); ++i) {
      list += (i == 0 ? "" : ", ") + names[i];
    }
    if (names.size() > most_named) list += fmt::format(" and {} more", names.size() - most_named);
    const std::string_view reason = names.size() == 1 ? "it is not a game, going by its name"
                                                      : "they are not games, going by their names";
    additions_.skipped.push_back(fmt::format("{} in {}: {}", list, within, reason));
  }

  void add_cartridge(const fs::path& path) {
    announce(path);
    refuse_special_file(path);
    const auto cartridge = is_world(path)
                               ? load_cartridge(path, {.story = {.search = search_shelf}})
                               : load_story(path, placers().finder);
    record(placers().place(path, *cartridge, Listing::listed));
  }

  void add_folder(const fs::path& folder) {
    std::vector<fs::path> paths;
    list_folder(folder, paths);
    std::set<std::string> stories;
    for (const fs::path& path : paths) {
      if (may_be_story(path)) stories.insert(pairing_of(path));
    }
    std::vector<std::string> others;
    std::vector<std::string> unreported;
    for (const fs::path& path : paths) {
      const FileRole role = role_of(path);
      const auto add = [&] {
        is_zip_file(path) ? add_zip(path, origin_of(path)) : add_cartridge(path);
      };
      if (is_folder(path)) {
        attempt(additions_.refusals, add);
      } else if (const auto reason = reason_to_pass_over(path)) {
        additions_.skipped.push_back(path.string() + ": " + *reason);
      } else if (role == FileRole::other) {
        others.push_back(path.lexically_relative(folder));
      } else {
        const bool goes_with_story = role == FileRole::blorb && stories.contains(pairing_of(path));
        attempt(goes_with_story ? unreported : failures_for(path), add);
      }
    }
    skip_others(folder.string(), others);
  }

  void add_zip(const fs::path& path, const Origin& origin) {
    std::optional<ZipFile> zip;
    naming(origin.shown, [&] { zip.emplace(path); });
    std::map<std::string, const ZipMember*> blorbs;
    std::vector<const ZipMember*> games;
    std::vector<std::string> others;
    for (const ZipMember& member : zip->members()) {
      const fs::path name = member.name;
      const FileRole role = role_of(name);
      const std::string shown = origin.shown + ": " + member.name;
      if (is_hidden(name)) continue;  // A Mac leaves one of the same name beside each real file.
      if (const auto reason = reason_to_pass_over(name)) {
        additions_.skipped.push_back(shown + ": " + *reason);
      } else if (role == FileRole::world && stem_of(name) == "world") {
        additions_.skipped.push_back(shown +
                                     ": this is a world's source; unpack it, and add its folder");
      } else if (role == FileRole::world || role == FileRole::other) {
        others.push_back(member.name);
      } else {
        games.push_back(&member);
      }
      if (role == FileRole::blorb) blorbs.emplace(pairing_of(name), &member);
    }
    // A Blorb is tried alone only if no story has taken it.
    std::ranges::stable_sort(games, {},
                             [](const ZipMember* game) { return !may_be_story(game->name); });
    std::set<const ZipMember*> taken;
    for (const ZipMember* game : games) {
      if (taken.contains(game)) continue;
      const auto paired =
          may_be_story(game->name) ? blorbs.find(pairing_of(game->name)) : blorbs.end();
      const ZipMember* blorb = paired == blorbs.end() ? nullptr : paired->second;
      attempt(failures_for(game->name), [&] {
        add_member(*zip, *game, blorb, origin);
        taken.insert(blorb);
      });
    }
    skip_others(origin.shown, others);
  }

  void add_member(ZipFile& zip, const ZipMember& member, const ZipMember* blorb,
                  const Origin& of_zip) {
    announce(member.name);
    const Origin origin{of_zip.shown + ": " + member.name,
                        of_zip.source.string() + '/' + member.name};
    const PassingFiles files;
    fs::path file;
    naming(origin.shown, [&] { file = files.write(member.name, zip.read(member)); });
    if (is_zip_file(file))
      throw BadInput(origin.shown + ": a zip file in a zip file is not opened");
    if (blorb != nullptr) {
      naming(of_zip.shown + ": " + blorb->name,
             [&] { files.write(blorb->name, zip.read(*blorb)); });
    }
    add_passing(file, origin);
  }

  static void naming(const std::string& name, const std::function<void()>& work) {
    try {
      work();
    } catch (const BadInput& error) {
      throw BadInput(name + ": " + error.what());
    }
  }

  void add_passing(const fs::path& file, const Origin& origin) {
    std::shared_ptr<const Cartridge> cartridge;
    try {
      cartridge = load_cartridge(file, {.story = {.search = search_shelf}});
    } catch (const BadInput& error) {
      // The temporary folder's name is of no help to a player.
      std::string_view cause = error.what();
      for (const std::string& start : {file.string() + ": ", (file.parent_path() / "").string()}) {
        if (cause.starts_with(start)) cause.remove_prefix(start.size());
      }
      throw BadInput(fmt::format("{}: {}", origin.shown, cause));
    }
    record(is_world(file) ? placers().place(keep_pack(file), *cartridge, Listing::listed)
                          : placers().stories.place(file, *cartridge, Listing::listed, nullptr,
                                                    origin.source));
  }

  /// A world's card names its file, so a pack that has no other home is given one on the shelf.
  fs::path keep_pack(const fs::path& pack) const {
    const std::string bytes = read_file(pack, largest_pack);
    const fs::path folder = shelf_.root() / ".packs" / sha256_of_bytes(bytes).substr(0, 16);
    fs::path kept = folder / pack.filename().replace_extension(".blorb");
    make_private_folder(folder);
    replace_file(kept, bytes);
    return kept;
  }

  const Shelf& shelf_;
  const WorkWatcher& watcher_;
  std::optional<Placers> placers_;
  Additions additions_;
};

}  // namespace

Additions add_to_shelf(const Shelf& shelf, std::span<const std::string> wanted,
                       const WorkWatcher& watcher) {
  Adder adder(shelf, watcher);
  return adder.for_each(wanted, [&](const std::string& each) {
    is_address(each) ? adder.add_download(adder.fetch(each)) : adder.add_path(each);
  });
}

Additions fetch_to_shelf(const Shelf& shelf, std::span<const FreeStory> stories,
                         const WorkWatcher& watcher) {
  Adder adder(shelf, watcher);
  return adder.for_each(stories, [&](const FreeStory& story) {
    const Download fetched = adder.fetch(story.address());
    if (sha256_of_bytes(fetched.bytes) != story.sha256) {
      throw BadInput(fmt::format("{}: what came has not the SHA-256 of {}, and was thrown away",
                                 fetched.address, story.title));
    }
    adder.add_download(fetched);
  });
}

std::string describe_additions(const Additions& additions) {
  std::set<fs::path> different;
  for (const ShelfCard& card : additions.cards) different.insert(card.folder);
  const std::string what = different.size() == 1 ? additions.cards.front().title()
                           : different.empty()   ? "nothing"
                                                 : fmt::format("{} cartridges", different.size());
  return fmt::format("{}Added {}.", additions.stopped ? "Stopped. " : "", what);
}

std::vector<std::string> describe_omissions(const Additions& additions) {
  std::vector<std::string> lines;
  for (const std::string& refusal : additions.refusals) lines.push_back(printable_lines(refusal));
  for (const std::string& skipped : additions.skipped) {
    // Another program's YAML, read as a world, can have pages of mistakes.
    lines.push_back("Skipped " + printable(skipped.substr(0, skipped.find('\n'))));
  }
  return lines;
}

}  // namespace twinlamp
