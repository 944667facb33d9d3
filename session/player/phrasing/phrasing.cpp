#include "twinlamp/session/player/phrasing/phrasing.hpp"

#include <thread>

#include <fmt/core.h>

#include "twinlamp/session/interface/errors.hpp"
#include "twinlamp/session/player/phrasing/warm_up.hpp"
#include "twinlamp/session/text/counting.hpp"
#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp {

using namespace std::chrono_literals;

Phrasing::Phrasing(PhrasingOptions options) : options_(std::move(options)) {
  options_.endpoint = chat_address(options_.endpoint);
  options_.key = printable(trimmed(options_.key));
  if (options_.models.empty()) options_.models = {"default"};
  for (const std::string& name : options_.models) models_.push_back({name});
}

Phrasing::~Phrasing() = default;

HttpRequest Phrasing::post_of(std::string json, std::chrono::milliseconds time_allowed) const {
  // The player's words and key go to the endpoint that was named, and to nothing on the way.
  HttpRequest request{.method = "POST",
                      .url = options_.endpoint,
                      .headers = {"Content-Type: application/json"},
                      .body = std::move(json),
                      .time_allowed = time_allowed,
                      .silence_allowed = 0s,
                      .use_proxy = false};
  if (!options_.key.empty()) request.headers.push_back("Authorization: Bearer " + options_.key);
  return request;
}

void Phrasing::warm_up(Model& model) {
  if (is_warming_up(model)) return;
  model.warm_up = std::make_unique<WarmUp>(post_of(chat_request(model.name, "", {}), 10min));
}

bool Phrasing::is_warming_up(Model& model) {
  if (!model.warm_up) return false;
  const std::optional<HttpResponse> response = model.warm_up->response();
  if (!response) return true;
  model.not_before = std::max(model.not_before, response->received + response->retry_after);
  model.warm_up.reset();
  return false;
}

bool Phrasing::begin(const std::string& input, Choices choices) {
  if (to_characters(input).size() > longest_input) return false;
  input_ = printable(input);
  choices_ = std::move(choices);
  model_ = 0;
  deadline_ = Clock::now() + options_.time_allowed;
  post_.reset();
  return true;
}

void Phrasing::cancel() {
  // The server may have unloaded the model since the last miss, and now be loading it again.
  if (post_) warm_up(models_[model_]);
  post_.reset();
}

std::optional<ModelAnswer> Phrasing::poll() {
  if (!post_) return ask();
  const std::optional<HttpResponse> response = post_->poll();
  if (!response) return std::nullopt;
  post_.reset();
  return take(*response);
}

std::optional<ModelAnswer> Phrasing::ask() {
  const Clock::time_point now = Clock::now();
  Model& model = models_[model_];
  is_warming_up(model);
  if (now < model.not_before) {
    if (model_ + 1 < models_.size() || model.not_before >= deadline_) {
      const auto seconds = std::chrono::ceil<std::chrono::seconds>(model.not_before - now).count();
      return give_up_on_model("the server asked for a wait, with " +
                              counted(seconds, "second", "seconds") + " to go");
    }
    std::this_thread::sleep_for(20ms);
    return std::nullopt;
  }
  std::erase_if(recent_requests_, [&](auto time) { return now - time >= 1min; });
  if (recent_requests_.size() >= requests_a_minute)
    return ModelAnswer{.failure = "too many requests this minute"};
  // Each model gets its share of the time left, so that one that hangs leaves some for the next.
  const auto share = std::chrono::duration_cast<std::chrono::milliseconds>(deadline_ - now) /
                     static_cast<int>(models_.size() - model_);
  if (share <= 0ms) return ModelAnswer{.failure = "the server took too long"};
  recent_requests_.push_back(now);
  try {
    post_ = std::make_unique<HttpClient>();
    post_->start(post_of(chat_request(model.name, input_, choices_), share));
  } catch (const BadInput& error) {
    return ModelAnswer{.failure = error.what()};
  }
  return std::nullopt;
}

std::optional<ModelAnswer> Phrasing::take(const HttpResponse& response) {
  Model& model = models_[model_];
  if (response.timed_out) {
    const bool is_loading = is_warming_up(model);
    warm_up(model);
    return give_up_on_model(is_loading ? "the server is still loading the model"
                                       : "the server took too long");
  }
  if (response.status == 0) return ModelAnswer{.failure = lower_case(response.body)};
  if (response.status == 200) {
    // Some gateways report an error under this status.
    const bool is_error = response.body.find("\"choices\"") == std::string::npos &&
                          !read_error_message(response.body).empty();
    return is_error ? give_up_on_model(describe(response))
                    : read_model_answer(response.body, choices_);
  }
  if (response.status != 404 && response.status != 429 && response.status < 500) {
    return ModelAnswer{.failure = describe(response)};
  }
  model.not_before = response.received + response.retry_after;
  const bool will_retry = response.retry_after > 0s && model.not_before < deadline_;
  return will_retry ? std::nullopt : give_up_on_model(describe(response));
}

std::optional<ModelAnswer> Phrasing::give_up_on_model(std::string failure) {
  if (model_ + 1 == models_.size()) return ModelAnswer{.failure = std::move(failure)};
  ++model_;
  return std::nullopt;
}

std::string Phrasing::describe(const HttpResponse& response) const {
  constexpr std::size_t longest_message = 300;
  std::string message = read_error_message(response.body);
  // A server that refuses a key may quote it.
  const std::string& key = options_.key;
  for (std::size_t at = 0; !key.empty() && (at = message.find(key, at)) != std::string::npos;
       ++at) {
    message.replace(at, key.size(), "*");
  }
  message = to_utf8(to_characters(message).substr(0, longest_message));
  while (message.ends_with('.')) message.pop_back();
  return fmt::format("the server answered {}{}{}", response.status, message.empty() ? "" : ": ",
                     message);
}

}  // namespace twinlamp
