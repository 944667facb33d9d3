#include "twinlamp/session/player/phrasing/phrasing.hpp"

#include <algorithm>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "twinlamp/session/interface/errors.hpp"
#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp {
namespace {

using Json = nlohmann::json;

constexpr std::string_view instructions =
    "A player of a text adventure typed a command that the game did not understand. Choose the "
    "words that say what they meant, using only the lists that you are given. Answer with one JSON "
    "object and nothing else: {\"verb\": ..., \"noun\": ..., \"preposition\": ..., \"second\": "
    "...}. The noun and the second are things. Leave out what is not needed. If nothing fits, "
    "answer {}.";

std::string request_for(const std::string& model, const std::string& input,
                        const Choices& choices) {
  const Json task{{"typed", input},
                  {"verbs", choices.verbs},
                  {"things", choices.things},
                  {"prepositions", choices.prepositions}};
  const Json messages{{{"role", "system"}, {"content", instructions}},
                      {{"role", "user"}, {"content", task.dump()}}};
  return Json{{"model", model}, {"messages", messages}, {"temperature", 0}, {"max_tokens", 100}}
      .dump();
}

/// Appends the words of one part of the answer. False if one of them was not offered.
bool append_chosen(std::string& command, const Json& answer, const char* part,
                   const std::vector<std::string>& offered, std::size_t most_words) {
  if (!answer.contains(part) || answer[part].is_null()) return true;
  const std::string text = lower_case(answer[part].get<std::string>());
  const std::vector<std::string_view> words = words_in(text);
  for (const std::string_view word : words) {
    if (std::ranges::find(offered, word) == offered.end()) return false;
    command.append(command.empty() ? "" : " ").append(word);
  }
  return words.size() <= most_words;
}

bool is_worth_another_model(const HttpResponse& response) {
  return response.timed_out || response.status == 404 || response.status == 429 ||
         response.status >= 500;
}

}  // namespace

ModelAnswer read_model_answer(std::string_view body, const Choices& choices) {
  const ModelAnswer unusable{.failure = "the model's answer could not be used"};
  try {
    const auto content =
        Json::parse(body).at("choices").at(0).at("message").at("content").get<std::string>();
    // Models like to put a code fence or a sentence round the object.
    const std::size_t start = content.find('{');
    if (start == std::string::npos) return unusable;
    const Json answer = Json::parse(content.substr(start, content.rfind('}') - start + 1));
    std::string command;
    if (!append_chosen(command, answer, "verb", choices.verbs, 1)) return unusable;
    if (command.empty()) return {};
    const bool offered = append_chosen(command, answer, "noun", choices.things, 3) &&
                         append_chosen(command, answer, "preposition", choices.prepositions, 1) &&
                         append_chosen(command, answer, "second", choices.things, 3);
    return offered ? ModelAnswer{command} : unusable;
  } catch (const Json::exception&) {
    return unusable;
  }
}

Phrasing::Phrasing(PhrasingOptions options) : options_(std::move(options)) {
  std::string& url = options_.endpoint;
  if (!url.starts_with("http://") && !url.starts_with("https://")) {
    throw BadInput("the endpoint for loose phrasing must start with http:// or https://");
  }
  while (url.ends_with('/')) url.pop_back();
  if (url.find('/', url.find("//") + 2) == std::string::npos) url += "/v1";
  if (!url.ends_with("/chat/completions")) url += "/chat/completions";
  if (options_.models.empty()) options_.models = {"default"};
  options_.key = printable(trimmed(options_.key));
}

bool Phrasing::begin(const std::string& input, Choices choices) {
  if (to_characters(input).size() > longest_input) return false;
  input_ = input;
  choices_ = std::move(choices);
  models_tried_ = 0;
  deadline_ = Clock::now() + time_allowed;
  post_.reset();
  return true;
}

void Phrasing::ask_next_model() {
  const Clock::time_point now = Clock::now();
  std::erase_if(recent_requests_, [&](auto time) { return now - time >= std::chrono::minutes(1); });
  if (recent_requests_.size() >= requests_a_minute) throw BadInput("too many requests this minute");
  // Each model gets its share of the time left, so that one that hangs leaves some for the next.
  const auto share = std::chrono::duration_cast<std::chrono::milliseconds>(deadline_ - now) /
                     static_cast<int>(options_.models.size() - models_tried_);
  if (share.count() <= 0) throw BadInput("the server took too long");
  recent_requests_.push_back(now);
  const std::string request = request_for(options_.models[models_tried_++], input_, choices_);
  post_ = std::make_unique<HttpPost>(options_.endpoint, options_.key, request, share);
}

std::optional<ModelAnswer> Phrasing::poll() {
  try {
    if (!post_) ask_next_model();
  } catch (const BadInput& error) {
    return ModelAnswer{.failure = error.what()};
  }
  const std::optional<HttpResponse> response = post_->poll();
  if (!response) return std::nullopt;
  post_.reset();
  if (response->status == 200) return read_model_answer(response->body, choices_);
  if (is_worth_another_model(*response) && models_tried_ < options_.models.size()) {
    return std::nullopt;
  }
  if (response->timed_out) return ModelAnswer{.failure = "the server took too long"};
  if (response->status == 0) return ModelAnswer{.failure = lower_case(response->body)};
  return ModelAnswer{.failure = fmt::format("the server answered {}", response->status)};
}

}  // namespace twinlamp
