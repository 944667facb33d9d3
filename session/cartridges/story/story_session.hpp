// The Z-machine behind `Session`.
#pragma once

#include <memory>

#include "twinlamp/session/cartridges/story/story_files.hpp"
#include "twinlamp/session/interface/session.hpp"
#include "twinlamp/zmachine/processor/program.hpp"

namespace twinlamp {

namespace zmachine {
class Machine;
}

/// What the sessions of one story share.
struct RunningStory {
  explicit RunningStory(std::shared_ptr<const StoryFiles> from,
                        zmachine::Execution execution = zmachine::Execution::compile_hot_code)
      : files(std::move(from)), program(files->story, execution) {}

  std::shared_ptr<const StoryFiles> files;
  zmachine::Program program;
};

std::unique_ptr<Session> open_story(std::shared_ptr<RunningStory> story,
                                    const SessionOptions& options);

/// For reading a game's memory. Null unless the session is a story's.
const zmachine::Machine* machine_of(const Session& session);

}  // namespace twinlamp
