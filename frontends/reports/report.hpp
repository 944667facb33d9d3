// What a comparison or an exploration has to tell, laid out once for the terminal and the web page.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "twinlamp/session/transcripts/compare/comparison.hpp"
#include "twinlamp/session/transcripts/explore/exploration.hpp"

namespace twinlamp::frontends {

/// It points into the result that it was made from.
struct Report {
  struct Entry {
    std::string title;
    const Difference* difference = nullptr;
    const Script* script = nullptr;  ///< One that shows the difference, if it was explored for.
    std::vector<std::string> remarks;
  };

  Both<std::string> names;
  Leniency leniency;
  std::vector<Entry> entries;
  const std::vector<PlayedTurn>* turns = nullptr;  ///< Where there was one run, and it kept them.
  std::vector<std::string> remarks;
  std::vector<std::string> summary;
  bool passed = true;
};

/// With several runs, each one's first difference stands for the rest, which mostly follow from it.
Report make_report(const ComparisonPlan& plan, const Comparison& comparison,
                   std::size_t most_entries);
Report make_report(const ComparisonPlan& plan, const Exploration& exploration);

struct TextStyle {
  int width = 0;
  bool colour = false;
};

std::string report_text(const Report& report, const TextStyle& style);
/// The two replies side by side, with the changed words marked.
std::string columns_text(const Both<std::string>& names, const Difference& difference,
                         const Leniency& leniency, const TextStyle& style);
/// What suits standard output.
TextStyle output_style();

std::string report_html(const Report& report);
/// Whether a file that holds this was written by `report_html`.
bool is_report_html(std::string_view contents);
/// Text that stays text in HTML and XML, between tags or in quotes.
std::string escaped_markup(std::string_view text);

std::string report_json(const ComparisonPlan& plan, const Comparison& comparison);
std::string report_json(const ComparisonPlan& plan, const Exploration& exploration,
                        bool list_unreached);

}  // namespace twinlamp::frontends
