// The Z-machine behind `Session`.
#pragma once

#include <memory>

#include "twinlamp/session/cartridges/story/story_files.hpp"
#include "twinlamp/session/interface/session.hpp"

namespace twinlamp {

/// Whether decoded instructions are kept. It changes nothing but the speed, and tests hold it to
/// that.
enum class Decoding { cached, uncached };

std::unique_ptr<Session> open_story(const std::shared_ptr<const StoryFiles>& files,
                                    const SessionOptions& options,
                                    Decoding decoding = Decoding::cached);

}  // namespace twinlamp
