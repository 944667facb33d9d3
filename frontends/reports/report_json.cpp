// A comparison's or an exploration's result as one JSON object.
#include <nlohmann/json.hpp>

#include "twinlamp/frontends/json/reply_json.hpp"
#include "twinlamp/frontends/reports/report.hpp"

namespace twinlamp::frontends {
namespace {

constexpr Both<const char*> side_keys{"a", "b"};

Json input_json(const std::optional<ScriptLine>& input) {
  return input ? Json(input_text(*input)) : Json();
}

Json dice_json(const std::optional<DiceParting>& dice) {
  if (!dice) return {};
  Json object{{"turn", dice->turn}, {"input", input_json(dice->input)}};
  for (const std::size_t side : {0, 1}) {
    Json& draws = object[side_keys[side]] = Json::array();
    for (const Draw& draw : dice->draws[side]) {
      draws.push_back({{"range", draw.range}, {"value", draw.value}});
    }
  }
  return object;
}

Json difference_json(const Difference& difference, std::uint32_t seed) {
  Json object{{"seed", seed}, {"turn", difference.turn}, {"input", input_json(difference.input)}};
  for (const std::size_t side : {0, 1}) {
    const Answer& answer = difference.answers[side];
    object[side_keys[side]] = answer.text;
    if (!answer.note.empty()) object[std::string(side_keys[side]) + "_note"] = answer.note;
    if (!answer.windows.empty()) object[std::string(side_keys[side]) + "_windows"] = answer.windows;
    if (!answer.failure.empty()) object[std::string(side_keys[side]) + "_failure"] = answer.failure;
  }
  object["dice_parted"] = dice_json(difference.dice);
  return object;
}

Json finding_json(const DifferenceGroup& finding) {
  Json object = difference_json(finding.difference, finding.seed);
  object["count"] = finding.count;
  object["minimal"] = finding.minimal;
  object["only_dice"] = finding.only_dice;
  object["script"] = Json::array();
  for (const ScriptLine& line : finding.script) object["script"].push_back(input_text(line));
  for (const DifferenceGroup& related : finding.related) {
    object["related"].push_back(finding_json(related));
  }
  return object;
}

Json left_over_json(const std::vector<LeftOver>& left_over) {
  Json list = Json::array();
  for (const LeftOver& left : left_over) {
    list.push_back({{"file", left.name},
                    {"after_turn", left.after_turn},
                    {"lines", left.lines},
                    {"first", left.first},
                    {"cause", left.cause}});
  }
  return list;
}

void add_tally(Json& object, const Tally& tally) {
  object["compared"] = tally.compared();
  object["same"] = tally.same;
  object["different"] = tally.different;
  object["expected"] = tally.expected;
}

template <class Result>
Json start_object(const ComparisonPlan& plan, const Result& result) {
  Json object{{"a", plan.sides[0].name}, {"b", plan.sides[1].name}, {"passed", result.passed()}};
  add_tally(object, result.tally);
  object["no_longer_different"] = Json::array();
  for (const Expectation* stale : result.stale) {
    object["no_longer_different"].push_back(stale->text);
  }
  return object;
}

std::string line_of(const Json& object) {
  std::string line;
  append_json_line(line, object);
  return line;
}

}  // namespace

std::string report_json(const ComparisonPlan& plan, const Comparison& comparison) {
  Json runs = Json::array();
  Json differences = Json::array();
  for (const Run& run : comparison.runs) {
    Json& entry = runs.emplace_back(Json{{"seed", run.seed}});
    if (!run.script.empty()) entry["script_file"] = run.script;
    add_tally(entry, run.tally);
    entry["cut_short"] = run.cut_short;
    entry["left_over"] = left_over_json(run.left_over);
    entry["notes"] = run.notes;
    entry["dice_parted"] = dice_json(run.dice);
    for (const Difference& difference : run.differences) {
      differences.push_back(difference_json(difference, run.seed));
      if (!run.script.empty()) differences.back()["script_file"] = run.script;
    }
  }
  Json object = start_object(plan, comparison);
  object["runs"] = std::move(runs);
  object["differences"] = std::move(differences);
  return line_of(object);
}

std::string report_json(const ComparisonPlan& plan, const Exploration& exploration,
                        bool list_unreached) {
  Json object = start_object(plan, exploration);
  const Tally& tally = exploration.tally;
  object["agreement"] = static_cast<double>(tally.same) / static_cast<double>(tally.compared());
  for (const std::size_t side : {0, 1}) {
    const Reach& reach = exploration.reach[side];
    Json& entry = object["reach"][side_keys[side]] = {{"reached", reach.reached()},
                                                      {"passages", reach.passages}};
    if (!list_unreached) continue;
    Json& unreached = entry["unreached"] = Json::array();
    for (const Passage& passage : reach.unreached) {
      unreached.push_back({{"id", passage.id}, {"text", passage.text}});
    }
  }
  object["shared_faults"] = exploration.shared_faults;
  object["repeated_questions"] = exploration.repeated_questions;
  object["left_over"] = left_over_json(exploration.left_over);
  object["groups_left_out"] = exploration.groups_left_out;
  Json& differences = object["differences"] = Json::array();
  for (const DifferenceGroup& finding : exploration.findings) {
    differences.push_back(finding_json(finding));
  }
  return line_of(object);
}

}  // namespace twinlamp::frontends
