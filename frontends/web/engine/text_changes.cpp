#include "twinlamp/frontends/web/engine/text_changes.hpp"

#include <algorithm>
#include <set>
#include <utility>
#include <vector>

#include "twinlamp/frontends/web/engine/styles.hpp"

namespace twinlamp::frontends::web {
namespace {

constexpr std::size_t recent_paragraphs = 50;
constexpr std::size_t most_given_at_once = 2000;
constexpr std::size_t most_bytes_at_once = 100'000;

/// The paragraph as runs of text, each of one style and with at most one link.
Json runs_of(const Paragraph& paragraph, const std::vector<Link>& links) {
  const auto& [text, styles] = paragraph.prose;
  std::set<std::size_t> ends{text.size(), paragraph.typed_from};
  for (const StyleChange& change : styles) ends.insert(change.offset);
  for (const Link& link : links) ends.insert({link.offset, link.offset + link.length});

  Json runs = Json::array();
  Style style;
  auto change = styles.begin();
  std::size_t start = 0;
  for (const std::size_t end : ends) {
    if (end == start || end > text.size()) continue;
    for (; change != styles.end() && change->offset <= start; ++change) style = change->style;
    Json run = json_of(style);
    run["text"] = text.substr(start, end - start);
    if (start >= paragraph.typed_from) run["typed"] = true;
    for (const Link& link : links) {
      if (start < link.offset || start >= link.offset + link.length) continue;
      link.thing != 0 ? run["thing"] = link.thing : run["command"] = link.command;
    }
    runs.push_back(std::move(run));
    start = end;
  }
  return runs;
}

Json paragraph_json(const Scrollback& scrollback, std::size_t number,
                    const std::vector<Link>& links = {}) {
  const Paragraph& paragraph = scrollback[number];
  Json json{{"number", number}, {"runs", runs_of(paragraph, links)}};
  if (paragraph.typed_from != std::string::npos) json["echo"] = true;
  if (paragraph.notice) json["notice"] = true;
  if (paragraph.new_page) json["newPage"] = true;
  if (!paragraph.picture.empty()) json["picture"] = paragraph.picture;
  return json;
}

/// The first of the `count` paragraphs before `end`, or of as many as there are. A story that
/// prints without end makes very long ones, and then it is the first of fewer.
std::size_t start_of(const Scrollback& scrollback, std::size_t count, std::size_t end) {
  std::size_t start = end;
  for (std::size_t bytes = 0;
       start > scrollback.first() && end - start < count && bytes < most_bytes_at_once;) {
    bytes += scrollback[--start].prose.text.size();
  }
  return start;
}

}  // namespace

Json TextChanges::take(const Scrollback& scrollback, const Clickables& clickables,
                       std::size_t first_linked) {
  const std::size_t end = scrollback.last() + 1;
  const std::size_t first_recent = start_of(scrollback, recent_paragraphs, end);
  const std::size_t first = std::clamp(recent_.empty() ? 0 : recent_.begin()->first,
                                       start_of(scrollback, most_given_at_once, end), first_recent);
  Json changed = Json::array();
  std::map<std::size_t, Json> recent;
  for (std::size_t number = first; number < end; ++number) {
    const Paragraph& paragraph = scrollback[number];
    const bool linked = number >= std::max(first_linked, first_recent) && !paragraph.notice &&
                        paragraph.typed_from == std::string::npos;
    Json json =
        paragraph_json(scrollback, number,
                       linked ? clickables.links_in(paragraph.prose.text) : std::vector<Link>());
    if (recent_[number] != json) changed.push_back(json);
    if (number >= first_recent) recent[number] = std::move(json);
  }
  recent_ = std::move(recent);
  return changed;
}

Json paragraphs_before(const Scrollback& scrollback, std::size_t number) {
  const std::size_t end = std::min(number, scrollback.last() + 1);
  Json paragraphs = Json::array();
  for (std::size_t i = start_of(scrollback, most_given_at_once, end); i < end; ++i) {
    paragraphs.push_back(paragraph_json(scrollback, i));
  }
  return paragraphs;
}

}  // namespace twinlamp::frontends::web
