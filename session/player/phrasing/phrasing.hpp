// Loose phrasing: asking a chat model, at an endpoint that the player has named, which known verb
// and things a missed command meant. The model only chooses. A command is put together from the
// words that it was offered, so none of its own reaches the game or the screen.
#pragma once

#include <chrono>
#include <cstddef>
#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "twinlamp/session/player/phrasing/http_post.hpp"

namespace twinlamp {

struct PhrasingOptions {
  std::string endpoint;             ///< Of an OpenAI-compatible server, such as "http://host/v1".
  std::vector<std::string> models;  ///< Tried in turn.
  std::string key;
};

struct Choices {
  std::vector<std::string> verbs;
  std::vector<std::string> things;
  std::vector<std::string> prepositions;
};

/// Both are empty if the model found that nothing fits.
struct ModelAnswer {
  std::optional<std::string> command;
  std::string failure;
};

/// What the body of a server's response comes to.
ModelAnswer read_model_answer(std::string_view body, const Choices& choices);

class Phrasing {
 public:
  static constexpr std::size_t longest_input = 200;
  static constexpr std::size_t most_things = 50;
  static constexpr std::size_t requests_a_minute = 30;
  static constexpr std::chrono::seconds time_allowed{5};

  /// Throws `BadInput` if the endpoint is not an HTTP or HTTPS address.
  explicit Phrasing(PhrasingOptions options);

  /// False if the input is too long to ask about.
  bool begin(const std::string& input, Choices choices);
  /// Waits a few milliseconds at most. Empty until the outcome is known.
  std::optional<ModelAnswer> poll();
  void cancel() { post_.reset(); }

 private:
  using Clock = std::chrono::steady_clock;

  void ask_next_model();

  PhrasingOptions options_;
  std::string input_;
  Choices choices_;
  std::size_t models_tried_ = 0;
  Clock::time_point deadline_;
  std::deque<Clock::time_point> recent_requests_;
  std::unique_ptr<HttpPost> post_;
};

}  // namespace twinlamp
