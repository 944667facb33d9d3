// Loose phrasing: asking a chat model, at an endpoint that the player has named, which known verb
// and things a missed command meant. This decides which model is asked, and when.
#pragma once

#include <chrono>
#include <cstddef>
#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "twinlamp/session/player/network/http_client.hpp"
#include "twinlamp/session/player/phrasing/chat_messages.hpp"

namespace twinlamp {

class WarmUp;

struct PhrasingOptions {
  std::string endpoint;             ///< Of an OpenAI-compatible server, such as "http://host/v1".
  std::vector<std::string> models;  ///< Tried in turn.
  std::string key;
  std::chrono::milliseconds time_allowed = std::chrono::seconds(15);  ///< For one miss.
};

class Phrasing {
 public:
  static constexpr std::size_t longest_input = 200;
  static constexpr std::size_t most_things = 50;
  static constexpr std::size_t requests_a_minute = 30;

  /// Throws `BadInput` if the endpoint is not an HTTP or HTTPS address.
  explicit Phrasing(PhrasingOptions options);
  virtual ~Phrasing();

  // These are virtual so that a program that never makes a `Phrasing`, as the web player does not,
  // links no code that could make a request.

  /// Has the server start loading the first model, and returns at once.
  virtual void warm_up() { warm_up(models_.front()); }

  /// False if the input is too long to ask about.
  virtual bool begin(const std::string& input, Choices choices);
  /// Waits a few milliseconds at most. Empty until the outcome is known.
  virtual std::optional<ModelAnswer> poll();
  virtual void cancel();

 private:
  using Clock = std::chrono::steady_clock;

  struct Model {
    std::string name;
    Clock::time_point not_before;     ///< From the server's last `Retry-After`.
    std::unique_ptr<WarmUp> warm_up;  ///< Null unless one may be under way.
  };

  HttpRequest post_of(std::string json, std::chrono::milliseconds time_allowed) const;
  void warm_up(Model& model);
  /// Notes the answer to the model's warm-up, if that has come.
  static bool is_warming_up(Model& model);
  std::optional<ModelAnswer> ask();
  std::optional<ModelAnswer> take(const HttpResponse& response);
  /// Moves on to the next model, or gives the failure if there is none.
  std::optional<ModelAnswer> give_up_on_model(std::string failure);
  std::string describe(const HttpResponse& response) const;

  PhrasingOptions options_;
  std::vector<Model> models_;
  std::deque<Clock::time_point> recent_requests_;

  // The miss in hand.
  std::string input_;
  Choices choices_;
  std::size_t model_ = 0;
  Clock::time_point deadline_;
  std::unique_ptr<HttpClient> post_;
};

}  // namespace twinlamp
