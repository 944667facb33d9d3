#include "twinlamp/session/player/shelf/describing.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "twinlamp/session/cartridges/loading.hpp"
#include "twinlamp/session/cartridges/story/story_release.hpp"
#include "twinlamp/session/interface/errors.hpp"
#include "twinlamp/session/player/shelf/cartridge_options.hpp"
#include "twinlamp/session/player/shelf/finding.hpp"
#include "twinlamp/session/text/counting.hpp"

namespace twinlamp {
namespace {

std::vector<std::string> progress_lines(const ShelfEntry& entry) {
  if (!entry.problem.empty()) return {"It cannot start: " + entry.problem};
  if (!entry.progress) return {"Not played yet"};
  const Progress& progress = *entry.progress;
  const std::string score = progress.score ? fmt::format("Score {}, ", *progress.score) : "";
  return {progress.ended          ? "Finished"
          : progress.room.empty() ? "Begun"
                                  : progress.room,
          fmt::format("{}{}, {}", score, counted(std::max(progress.moves, 0), "move", "moves"),
                      describe_play_time(progress.play_ms)),
          "Last played " + describe_day(progress.saved_ms / 1000)};
}

std::vector<std::string> release_lines(const ShelfCard& card) {
  std::vector<std::string> lines;
  if (const std::optional<StoryRelease> release = release_of(card.label)) {
    lines.push_back(fmt::format("Release {}, serial {}", release->number, release->serial));
  }
  lines.push_back(fmt::format("{}, id {}", card.label.kind, card.id));
  return lines;
}

}  // namespace

std::string describe_title(const ShelfEntry& entry) {
  const std::string& title = entry.card.title();
  return entry.edition.empty() ? title : fmt::format("{} ({})", title, entry.edition);
}

std::string describe_place(const ShelfEntry& entry) {
  if (!entry.problem.empty()) return "(cannot start)";
  if (!entry.progress) return "(new)";
  return entry.progress->ended ? "(finished)" : entry.progress->room;
}

std::shared_ptr<const Cartridge> load_to_describe(const ShelfEntry& entry) {
  if (!entry.problem.empty()) return nullptr;
  try {
    const auto blorb = blorb_to_load(entry.card, read_options(entry.card));
    return load_cartridge(entry.card.path, {.story = {.search = search_shelf}, .blorb = blorb});
  } catch (const BadInput&) {
    return nullptr;  // Starting it will say what is wrong, and the card has enough to show.
  }
}

std::vector<EntryLine> describe_entry(const ShelfEntry& entry, const Cartridge* cartridge) {
  using Part = EntryLine::Part;
  const ShelfCard& card = entry.card;
  const CartridgeLabel& own = cartridge != nullptr ? cartridge->label() : card.label;
  std::vector<EntryLine> lines{
      {Part::title, card.title()},
      {Part::headline, own.headline.empty() ? card.label.headline : own.headline},
      {Part::text, card.label.author + (card.year() == 0 ? "" : fmt::format(", {}", card.year()))}};
  std::erase_if(lines, [](const EntryLine& line) { return line.text.empty(); });
  const auto add_paragraph = [&](Part part, const std::vector<std::string>& texts) {
    lines.emplace_back();
    for (const std::string& text : texts) lines.push_back({part, text});
  };
  add_paragraph(Part::text, progress_lines(entry));
  if (!own.blurb.empty()) add_paragraph(Part::text, {own.blurb});
  add_paragraph(Part::small_print, release_lines(card));
  return lines;
}

Table describe_shelf(const std::vector<ShelfEntry>& entries) {
  Table table{{"", "Title", "Author", "Kind", "Place", "Score", "Time", "Last played", "Id"}};
  for (const ShelfEntry& entry : entries) {
    const Progress progress = entry.progress.value_or(Progress{});
    table.push_back({std::to_string(table.size()), describe_title(entry), entry.card.label.author,
                     entry.card.label.kind, describe_place(entry), describe_score(progress),
                     entry.progress ? describe_play_time(progress.play_ms) : "",
                     entry.progress ? describe_day(progress.saved_ms / 1000) : "", entry.card.id});
  }
  return table;
}

}  // namespace twinlamp
