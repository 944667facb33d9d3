#include "twinlamp/session/player/phrasing/chat_messages.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "twinlamp/session/interface/compass.hpp"
#include "twinlamp/session/interface/errors.hpp"
#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp {
namespace {

using Json = nlohmann::json;
using Words = std::vector<std::string>;

constexpr std::string_view instructions =
    "A player of a text adventure typed a command that the game did not understand. Choose the "
    "words that say what they meant, using only the lists that you are given. Answer with one JSON "
    "object and nothing else: {\"verb\": ..., \"noun\": ..., \"preposition\": ..., \"second\": "
    "...}. The noun and the second are things. Leave out what is not needed. If nothing fits, "
    "answer {}.";

/// What the model said, without its thinking. Servers give a string, a list of parts, or null.
std::string spoken_text(const Json& content) {
  std::string text = content.is_string() ? content.get<std::string>() : "";
  if (content.is_array()) {
    for (const Json& part : content) text += part.value("text", "");
  }
  // Some chat templates open the block themselves, so that only its end is in the answer.
  constexpr std::string_view end_of_thinking = "</think>";
  if (const std::size_t end = text.rfind(end_of_thinking); end != std::string::npos) {
    text.erase(0, end + end_of_thinking.size());
  }
  return text.substr(0, text.find("<think>"));
}

Words words_of_part(const Json& answer, const char* part) {
  if (!answer.contains(part) || answer[part].is_null()) return {};
  const std::string text = lower_case(answer[part].get<std::string>());
  const std::vector<std::string_view> words = words_in(text);
  return {words.begin(), words.end()};
}

bool are_among(const Words& words, const Words& offered, std::size_t most) {
  return words.size() <= most && std::ranges::all_of(words, [&](const std::string& word) {
           return std::ranges::count(offered, word) > 0;
         });
}

bool is_offered_object(const Words& words, const Choices& choices) {
  const bool is_direction = !words.empty() && find_direction(words.front()) != nullptr;
  return are_among(words, choices.things, 3) ||
         (is_direction && are_among(words, choices.verbs, 1));
}

/// Empty if a word was not among those offered.
std::optional<std::string> command_from(const Json& answer, const Choices& choices) {
  Words verb = words_of_part(answer, "verb");
  if (verb.empty()) return "";
  const Words particle(verb.begin() + 1, verb.end());  // As in "pick up".
  verb.resize(1);
  Words noun = words_of_part(answer, "noun");
  Words preposition = words_of_part(answer, "preposition");
  Words second = words_of_part(answer, "second");
  if (!are_among(verb, choices.verbs, 1) || !are_among(particle, choices.prepositions, 1) ||
      !are_among(preposition, choices.prepositions, 1) || !is_offered_object(noun, choices) ||
      !is_offered_object(second, choices)) {
    return std::nullopt;
  }
  // With one thing, the preposition goes before it: "look at bollard", "turn on lamp".
  if (second.empty()) std::swap(noun, second);
  if (noun.empty() && preposition == particle) preposition.clear();
  std::string command;
  for (const Words& part : {verb, particle, noun, preposition, second}) {
    for (const std::string& word : part) command.append(command.empty() ? "" : " ").append(word);
  }
  return command;
}

}  // namespace

std::string chat_address(std::string_view endpoint) {
  if (!endpoint.starts_with("http://") && !endpoint.starts_with("https://")) {
    throw BadInput("the endpoint for loose phrasing must start with http:// or https://");
  }
  std::string address(endpoint.substr(0, endpoint.find_first_of("?#")));
  const std::string_view query = endpoint.substr(address.size());
  while (address.ends_with('/')) address.pop_back();
  if (address.find('/', address.find("//") + 2) == std::string::npos) address += "/v1";
  if (!address.ends_with("/chat/completions")) address += "/chat/completions";
  return address.append(query);
}

// It sets no temperature and no limit on tokens. Reasoning models refuse both, or spend the limit
// on thinking. Closing the connection is what stops a model that runs on.
std::string chat_request(const std::string& model, const std::string& input,
                         const Choices& choices) {
  const Json task{{"typed", input},
                  {"verbs", choices.verbs},
                  {"things", choices.things},
                  {"prepositions", choices.prepositions}};
  const Json messages{{{"role", "system"}, {"content", instructions}},
                      {{"role", "user"}, {"content", task.dump()}}};
  return Json{{"model", printable(model)}, {"messages", messages}}.dump();
}

ModelAnswer read_model_answer(std::string_view body, const Choices& choices) {
  const ModelAnswer unusable{.failure = "the model's answer could not be used"};
  try {
    const Json response = Json::parse(body);
    const std::string text =
        spoken_text(response.at("choices").at(0).at("message").value("content", Json()));
    if (trimmed(text).empty()) return {.failure = "the model gave no answer"};
    // Models like to put a code fence or a sentence round the object.
    const std::size_t start = text.find('{');
    if (start == std::string::npos) return unusable;
    const std::optional<std::string> command =
        command_from(Json::parse(text.substr(start, text.rfind('}') - start + 1)), choices);
    if (!command) return unusable;
    return command->empty() ? ModelAnswer{} : ModelAnswer{command};
  } catch (const Json::exception&) {
    return unusable;
  }
}

std::string read_error_message(std::string_view body) {
  const Json response = Json::parse(body, nullptr, false);
  for (const char* where :
       {"/error/message", "/error", "/message", "/detail", "/0/error/message"}) {
    const Json::json_pointer pointer(where);
    if (response.contains(pointer) && response[pointer].is_string()) {
      return printable(response[pointer].get<std::string>());
    }
  }
  const bool is_plain_text = response.is_discarded() && !trimmed(body).starts_with('<');
  return is_plain_text ? printable(trimmed(body)) : "";
}

}  // namespace twinlamp
