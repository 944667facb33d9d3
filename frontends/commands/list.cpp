#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "twinlamp/frontends/cli/command.hpp"
#include "twinlamp/frontends/json/reply_json.hpp"
#include "twinlamp/session/player/shelf/browsing.hpp"
#include "twinlamp/session/player/shelf/describing.hpp"
#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp::frontends {
namespace {

Json to_json(const ShelfEntry& entry) {
  const ShelfCard& card = entry.card;
  const CartridgeLabel& label = card.label;
  const std::optional<Progress>& progress = entry.progress;
  const int year = card.year();
  return {{"id", card.id},
          {"title", card.title()},
          {"edition", entry.edition.empty() ? Json() : Json(entry.edition)},
          {"author", label.author},
          {"year", year == 0 ? Json() : Json(year)},
          {"headline", label.headline.empty() ? Json() : Json(label.headline)},
          {"kind", label.kind},
          {"identity", label.identity},
          {"ifid", label.ifid.empty() ? Json() : Json(label.ifid)},
          {"path", card.path.string()},
          {"folder", card.folder.string()},
          {"bundled", card.bundled},
          {"place", progress ? Json(progress->room) : Json()},
          {"score", progress && progress->score ? Json(*progress->score) : Json()},
          {"moves", progress ? Json(progress->moves) : Json()},
          {"finished", progress && progress->ended},
          {"play_seconds", progress ? progress->play_ms / 1000 : 0},
          {"last_played", progress ? Json(progress->saved_ms / 1000) : Json()},
          {"problem", entry.problem.empty() ? Json() : Json(entry.problem)}};
}

ExitCode list(const Arguments& arguments) {
  const ShelfOrder order = shelf_order_named(arguments.text("order").value_or("title"));
  std::string query;
  for (const std::string& word : arguments.operands()) query += word + ' ';
  std::vector<ShelfEntry> entries = matching(Shelf().entries(), query);
  if (order != ShelfOrder::title) put_in_order(entries, order);
  if (arguments.has("json")) {
    Json json = Json::array();
    for (const ShelfEntry& entry : entries) json.push_back(to_json(entry));
    fmt::print("{}\n", json.dump(2, ' ', false, Json::error_handler_t::replace));
    return ExitCode::done;
  }
  // On the command line a cartridge goes by its id, which takes the place of the menu's number.
  Table table = describe_shelf(entries);
  for (auto& row : table) {
    row.front() = row.back();
    row.pop_back();
  }
  for (const std::string& line : lines_of(table)) fmt::print("{}\n", line);
  for (const ShelfEntry& entry : entries) {
    if (!entry.problem.empty()) fmt::print("\n{}: {}\n", entry.card.id, printable(entry.problem));
  }
  return ExitCode::done;
}

}  // namespace

Command list_command() {
  return {.name = "list",
          .operands = "[WORD...]",
          .summary =
              "Show the cartridges on the shelf, and how far each has got.\n"
              "With WORDs, it shows those that have them all in their titles, authors,\n"
              "headlines, years and ids.",
          .most_operands = Command::any_number,
          .flags = {{"order", "HOW", "order them by title (the default), author or played"},
                    {"json", "", "print an array with an object for each cartridge"}},
          .run = list};
}

}  // namespace twinlamp::frontends
