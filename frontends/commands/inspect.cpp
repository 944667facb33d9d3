// `twinlamp inspect`: shows what a story file holds.
#include "twinlamp/frontends/cli/command.hpp"
#include "twinlamp/frontends/streams/standard_streams.hpp"
#include "twinlamp/session/authoring/porting/inspection.hpp"
#include "twinlamp/session/interface/errors.hpp"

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
  const auto form = arguments.has("json") ? InspectionForm::json : InspectionForm::text;
  const std::optional<std::string> routine = arguments.text("routine");
  if (routine && !chosen.empty() && chosen != std::vector<std::string_view>{"code"}) {
    throw BadInput("--routine shows one routine, so it goes with no other part");
  }
  streams.output() =
      routine ? inspect_routine(arguments.cartridge(), *routine, form)
              : inspect_story(arguments.cartridge(), chosen.empty() ? every : chosen, form);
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
  command.flags.push_back(
      {"routine", "ADDRESS", "only the routine that holds this address, with its callers"});
  command.flags.push_back({"json", "", "print one JSON object, with a key for each part"});
  return command;
}

}  // namespace twinlamp::frontends
