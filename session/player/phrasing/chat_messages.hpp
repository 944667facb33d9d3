// What is said to an OpenAI-compatible chat server, and what its answers come to. The model only
// chooses. A command is put together from the words that it was offered, so none of its own reaches
// the game or the screen.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace twinlamp {

struct Choices {
  std::vector<std::string> verbs;  ///< Directions too.
  std::vector<std::string> things;
  std::vector<std::string> prepositions;
};

/// Both are empty if the model found that nothing fits.
struct ModelAnswer {
  std::optional<std::string> command;
  std::string failure;
};

/// "http://host?v=2" gives "http://host/v1/chat/completions?v=2". Throws `BadInput` if the endpoint
/// is not an HTTP or HTTPS address.
std::string chat_address(std::string_view endpoint);

/// The body of a request that asks what `input` meant.
std::string chat_request(const std::string& model, const std::string& input,
                         const Choices& choices);

/// What the body of a successful response comes to.
ModelAnswer read_model_answer(std::string_view body, const Choices& choices);

/// The server's own account of an error, as one printable line. Empty if the body gives none.
std::string read_error_message(std::string_view body);

}  // namespace twinlamp
