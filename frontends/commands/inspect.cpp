// `twinlamp inspect`: shows what a story file holds.
#include "twinlamp/frontends/cli/command.hpp"
#include "twinlamp/frontends/streams/standard_streams.hpp"
#include "twinlamp/session/authoring/porting/inspection.hpp"

namespace twinlamp::frontends {
namespace {

ExitCode inspect(const Arguments& arguments) {
  std::vector<std::string_view> every;
  std::vector<std::string_view> chosen;
  for (const StoryPart& part : story_parts) {
    every.push_back(part.name);
    if (arguments.has(part.name)) chosen.push_back(part.name);
  }
  StandardStreams streams;
  streams.output() =
      inspect_story(arguments.cartridge(), chosen.empty() ? every : chosen,
                    arguments.has("json") ? InspectionForm::json : InspectionForm::text);
  streams.flush();
  return ExitCode::done;
}

}  // namespace

Command inspect_command() {
  Command command{.name = "inspect",
                  .operands = "STORY",
                  .summary = "Show what a story file holds: all of it, or the parts named.",
                  .fewest_operands = 1,
                  .most_operands = 1,
                  .run = inspect};
  for (const StoryPart& part : story_parts) command.flags.push_back({part.name, "", part.about});
  command.flags.push_back({"json", "", "print one JSON object, with a key for each part"});
  return command;
}

}  // namespace twinlamp::frontends
