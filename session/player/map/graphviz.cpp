#include <algorithm>
#include <iterator>

#include <fmt/format.h>

#include "twinlamp/session/player/map/drawing.hpp"
#include "twinlamp/session/player/map/layout.hpp"
#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp {
namespace {

constexpr Square points_per_square{150, 90};
constexpr int label_columns = 11;

/// Graphviz's time to steer lines round rooms grows with rooms times links, and is seconds at this.
/// A larger map has straight lines.
constexpr std::size_t most_work_for_curves = 50'000;

/// The ways between two rooms, in each sense.
struct Edge {
  std::vector<const MapLink*> there;
  std::vector<const MapLink*> back;
};

/// A quoted string that Graphviz shows as it is, broken at spaces into lines of about `columns`.
std::string label(std::string_view text, int columns = 1000) {
  std::string result = "\"";
  int column = 0;
  const std::string plain = printable(text);
  for (std::size_t at = 0; at < plain.size(); ++at, ++column) {
    const char byte = plain[at];
    const std::size_t next_word = std::min(plain.find(' ', at + 1), plain.size()) - at;
    if (byte == ' ' && column + static_cast<int>(next_word) > columns + 3) {
      result += "\\n";
      column = -1;
    } else if (byte == '&') {
      result += "&amp;";
    } else {
      if (byte == '"' || byte == '\\') result += '\\';
      result += byte;
    }
  }
  return result + '"';
}

/// Names the ways that the line's own slope does not.
std::string ways_label(const std::vector<const MapLink*>& links,
                       const std::vector<Square>& squares) {
  std::string text;
  if (links.size() == 1 && runs_true(*links.front(), squares)) return text;
  for (const MapLink* link : links) {
    const Direction* direction = find_direction(link->way);
    if (!text.empty()) text += ", ";
    text += direction != nullptr && direction->level ? direction->abbreviation : link->way;
  }
  return text;
}

std::string edge_attributes(const Edge& edge, const std::vector<Square>& squares) {
  std::string result = "dir=none";
  if (edge.back.empty()) result = "dir=forward";
  if (edge.there.empty()) result = "dir=back";
  if (std::ranges::any_of(edge.there, &MapLink::guarded) ||
      std::ranges::any_of(edge.back, &MapLink::guarded)) {
    result += ", style=dashed";
  }
  const std::string there = ways_label(edge.there, squares);
  const std::string back = ways_label(edge.back, squares);
  if (!there.empty()) result += ", taillabel=" + label(there, label_columns);
  if (!back.empty()) result += ", headlabel=" + label(back, label_columns);
  if (!there.empty() || !back.empty()) result += ", color=steelblue";
  return result;
}

}  // namespace

std::string to_graphviz(const RoomMap& map, std::string_view title) {
  const std::vector<Square> squares = lay_out(map);
  std::string text = fmt::format(
      "digraph map {{\n"
      "  graph [layout=nop, splines={}, pad=0.3, label={}, labelloc=t, fontname=Helvetica, "
      "fontsize=20];\n"
      "  node [shape=box, style=\"rounded,filled\", fillcolor=ivory, width=1.3, height=0.55, "
      "fontname=Helvetica, fontsize=11];\n"
      "  edge [color=gray30, arrowsize=0.7, fontcolor=steelblue4, fontname=Helvetica, "
      "fontsize=9, labeldistance=1.7];\n",
      map.rooms().size() * map.links().size() <= most_work_for_curves, label(title));
  auto out = std::back_inserter(text);

  for (std::size_t room = 0; room < squares.size(); ++room) {
    fmt::format_to(out, "  r{} [label={}, pos=\"{},{}\"{}];\n", room,
                   label(map.rooms()[room].name, label_columns),
                   squares[room].x * points_per_square.x, -squares[room].y * points_per_square.y,
                   room == 0 ? ", fillcolor=gold" : "");
  }

  std::map<std::pair<std::size_t, std::size_t>, Edge> edges;
  for (const MapLink& link : map.links()) {
    Edge& edge = edges[std::minmax(link.from, link.to)];
    (link.from <= link.to ? edge.there : edge.back).push_back(&link);
  }
  for (const auto& [ends, edge] : edges) {
    fmt::format_to(out, "  r{} -> r{} [{}];\n", ends.first, ends.second,
                   edge_attributes(edge, squares));
  }
  return text + "}\n";
}

}  // namespace twinlamp
