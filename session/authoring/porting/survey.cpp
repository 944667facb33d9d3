#include "twinlamp/session/authoring/porting/survey.hpp"

#include <algorithm>

#include "twinlamp/session/authoring/porting/experiment.hpp"
#include "twinlamp/session/authoring/porting/surveyors.hpp"

namespace twinlamp::porting {
namespace {

/// Only the story's code knows where play starts, so it is run as far as its first command.
void watch_opening(const SourceStory& source, Survey& found) {
  Experiment opening(source);
  const int room = opening.begin(found.rooms);
  found.first_room = room != 0 ? room : *found.rooms.begin();
  if (room == 0) return;
  for (const GameObject& now : opening.objects()) {
    const zmachine::ObjectRecord* before = source.objects.find(now.number);
    if (before != nullptr && before->parent != now.parent) {
      found.moved_at_start[now.number] = now.parent;
    }
  }
}

}  // namespace

int Survey::attribute(const std::string& trait) const {
  const auto found = attributes.find(trait);
  return found != attributes.end() ? found->second : -1;
}

int Survey::property(const std::string& name) const {
  const auto found = std::ranges::find(properties, name, &SurveyedProperty::name);
  return found != properties.end() ? found->number : -1;
}

bool has_exit(const zmachine::ObjectRecord& object, const Survey& found) {
  return std::ranges::any_of(object.properties, [&](const zmachine::PropertyRecord& property) {
    return found.directions.contains(property.number);
  });
}

std::optional<int> commonest(const std::map<int, int>& votes) {
  const auto best =
      std::ranges::max_element(votes, {}, [](const auto& vote) { return vote.second; });
  return best != votes.end() && best->second > 0 ? std::optional(best->first) : std::nullopt;
}

Survey survey(const SourceStory& source) {
  Survey found = source.is_inform() ? survey_inform(source) : survey_infocom(source);
  if (found.rooms.empty()) return found;
  watch_opening(source, found);
  if (!source.is_inform()) survey_by_experiment(source, found);
  return found;
}

}  // namespace twinlamp::porting
