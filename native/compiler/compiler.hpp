// From a definition to a world that can be played.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "twinlamp/native/definition/definition.hpp"
#include "twinlamp/native/world/world.hpp"

namespace twinlamp::native {

/// Gives a piece of the world's own wording in another language, or as it is. `context` is empty
/// for prose, and otherwise says what the text is for.
using Translator = std::function<std::string(std::string_view context, const std::string& text,
                                             const SourceLocation&)>;

struct CompileOptions {
  std::string default_id = "world";
  std::string language = "en";  ///< Of the stock messages and grammar.
  Translator translate;
  /// Makes a reader to stand in for the standard parser. It may throw `BadWorld`.
  std::function<std::shared_ptr<const Reader>(const World&)> make_reader;
};

/// Lays the definition over the libraries and checks it. Throws `BadWorld` with every
/// mistake.
std::shared_ptr<const World> compile(Definition definition, const CompileOptions& options = {});

}  // namespace twinlamp::native
