#include "twinlamp/session/player/sync/exchange.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "twinlamp/session/text/scanning.hpp"

namespace twinlamp {
namespace {

constexpr std::string_view doubt_suffix = ".damaged";

std::string upload_name(const VersionId& id, std::uint64_t number) {
  return fmt::format("{}-{:016x}.gz", id.text(), number);
}

}  // namespace

std::optional<VersionId> id_of_upload(std::string_view name) {
  std::string_view rest = name;
  const std::optional<VersionId> id = take_version_id(rest);
  take_until(rest, '-');
  const auto number = take_number<std::uint64_t>(rest, 16);
  return id && number && name == upload_name(*id, *number) ? id : std::nullopt;
}

Exchange::Exchange(WebDavFolder& server, VersionStore& store) : server_(server), store_(store) {
  const std::vector<ListedFile> files = server_.list();
  std::set<std::string> names;
  for (const ListedFile& file : files) names.insert(file.name);
  for (const auto& [name, size] : files) {
    const std::optional<VersionId> id = id_of_upload(name);
    if (!id) continue;
    Uploads& uploads = uploads_[*id];
    if (names.contains(name + std::string(doubt_suffix))) {
      uploads.doubted.push_back(name);
    } else {
      (size.value_or(id->size) == id->size ? uploads.whole : uploads.partial).push_back(name);
    }
  }
}

void Exchange::download() {
  for (auto& [id, uploads] : uploads_) {
    try {
      download(id, uploads);
    } catch (const Offline&) {
      throw;
    } catch (const BadInput& error) {
      problems_.emplace_back(error.what());
    }
  }
}

void Exchange::download(const VersionId& id, Uploads& uploads) {
  const auto is_wanted = [&] { return !store_.versions().all().contains(id); };
  const std::vector<std::string> doubted_before = uploads.doubted;
  for (const std::string& name : std::vector(uploads.whole)) {
    if (!is_wanted() || download(id, name)) continue;
    std::erase(uploads.whole, name);
    uploads.doubted.push_back(name);
    server_.put(name + std::string(doubt_suffix), "");
  }
  // The damage may have been done on the way, and not on the server.
  for (const std::string& name : doubted_before) {
    if (is_wanted()) download(id, name);
  }
}

/// False if it is damaged.
bool Exchange::download(const VersionId& id, const std::string& name) {
  const std::optional<std::string> file = server_.get(name);
  if (!file) return true;  // Another machine has just pruned it.
  try {
    store_.receive(id, *file);
    ++received_;
    return true;
  } catch (const BadInput& error) {
    problems_.push_back(fmt::format("{} on the server was not used: {}", name, error.what()));
    return short_digest(*file, id.digest.size()) == id.digest;
  }
}

std::set<VersionId> Exchange::on_server() const {
  std::set<VersionId> ids;
  for (const auto& [id, uploads] : uploads_) {
    if (!uploads.whole.empty()) ids.insert(id);
  }
  return ids;
}

void Exchange::remove_all(std::vector<std::string>& names, std::string_view suffix) {
  for (; !names.empty(); names.pop_back()) {
    server_.remove(names.back());
    if (!suffix.empty()) server_.remove(names.back() + std::string(suffix));
  }
}

void Exchange::prune() {
  VersionSet there;
  for (const VersionId& id : on_server()) {
    const auto held = store_.versions().all().find(id);
    if (held != store_.versions().all().end()) there.add(held->second);
  }
  // A broken upload can go once its version is there whole, or is wanted no more.
  const std::vector<VersionId> unwanted = store_.versions().obsolete();
  for (auto& [id, uploads] : uploads_) {
    if (uploads.partial.empty() && uploads.doubted.empty()) continue;
    if (!there.all().contains(id) && std::ranges::count(unwanted, id) == 0) continue;
    remove_all(uploads.partial);
    remove_all(uploads.doubted, doubt_suffix);
  }
  for (const VersionId& id : there.obsolete()) remove_all(uploads_[id].whole);
}

void Exchange::upload() {
  const std::vector<VersionId> obsolete = store_.versions().obsolete();
  const std::set<VersionId> unwanted(obsolete.begin(), obsolete.end());
  // A game's versions must go in their order, but one that is refused, perhaps for its size, need
  // not hold up other games.
  constexpr std::size_t most_refusals = 5;
  std::set<std::string> refused;
  for (const auto& [id, version] : store_.versions().all()) {
    if (unwanted.contains(id) || !uploads_[id].whole.empty() || refused.contains(id.game)) continue;
    try {
      upload(id);
    } catch (const Offline&) {
      throw;
    } catch (const BadInput& error) {
      problems_.emplace_back(error.what());
      refused.insert(id.game);
      if (refused.size() == most_refusals) return;
    }
  }
}

void Exchange::upload(const VersionId& id) {
  const std::string name = upload_name(id, new_revision());
  server_.put(name, store_.file_of(id));
  uploads_[id].whole.push_back(name);
  ++sent_;
}

}  // namespace twinlamp
