#include "twinlamp/frontends/terminal/click_lists.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp::frontends {
namespace {

struct ClickList {
  std::string_view heading;
  std::vector<std::pair<std::string, Hotspot>> items;
};

ClickList list_of(std::string_view heading, const std::vector<Choice>& choices) {
  ClickList list{heading};
  for (const Choice& choice : choices)
    list.items.push_back({choice.label, {.command = choice.command}});
  return list;
}

ClickList list_of(std::string_view heading, const std::vector<ClickableThing>& things,
                  bool carried) {
  ClickList list{heading};
  for (const ClickableThing& thing : things) {
    if (thing.carried == carried && !thing.scenery)
      list.items.push_back({thing.name, {.thing = thing.number}});
  }
  return list;
}

}  // namespace

void paint_click_lists(Canvas& canvas, Area area, const Palette& palette, Hotspots& hotspots) {
  constexpr int indent = 10;
  constexpr int gap = 2;
  const Clickables& offered = hotspots.offered;
  // The lines of a conversation are in the text, and can be clicked there.
  std::vector lists{list_of("Exits", offered.exits), list_of("Here", offered.things, false),
                    list_of("Carrying", offered.things, true),
                    list_of("", offered.commands.empty() ? offered.answers : offered.commands)};
  std::erase_if(lists, [](const ClickList& list) { return list.items.empty(); });
  Look look = palette.plain();
  look.underline = true;
  const int left = area.left + indent;
  const int right = area.left + area.columns;
  const int spacing = area.rows >= 12 ? 1 : 0;
  Position at{left, area.top};
  for (std::size_t i = 0; i < lists.size(); ++i) {
    // Each list that is still to come keeps a row.
    const int last_row =
        area.top + area.rows - 1 - static_cast<int>(lists.size() - 1 - i) * (1 + spacing);
    if (at.row >= area.top + area.rows) break;
    canvas.write({area.left, at.row}, lists[i].heading, palette.quiet());
    for (auto& [name, spot] : lists[i].items) {
      const std::string label = clipped(name, right - left);
      if (at.column + columns_of(label) > right) {
        // A click on no hotspot opens the menu of everything.
        if (at.row >= last_row) {
          canvas.write({std::min(at.column, right - 1), at.row}, "…", palette.plain());
          break;
        }
        at = {left, at.row + 1};
      }
      spot.area = {at.column, at.row, columns_of(label), 1};
      at.column = canvas.write(at, label, look) + gap;
      hotspots.painted.push_back(std::move(spot));
    }
    at = {left, at.row + 1 + spacing};
  }
}

}  // namespace twinlamp::frontends
