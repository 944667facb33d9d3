#include "twinlamp/session/transcripts/explore/command_maker.hpp"

#include <algorithm>
#include <array>

#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp::exploring {
namespace {

constexpr std::size_t longest_form = 80;
constexpr std::size_t longest_knowledge = 500;
constexpr std::size_t shortest_subject = 3;

// V is a verb, P a preposition, D a direction and N a number. A form is listed once for each share
// of the tries that it gets.
constexpr std::array<std::string_view, 24> forms{
    "V",       "V",     "V",         "V *",   "V *",     "V *",     "V *",     "V *",
    "V *",     "V P *", "V P *",     "V P *", "V * P *", "V * P *", "V * P *", "V * P *",
    "V * P *", "V * P", "V P * P *", "V * *", "V * D",   "V D",     "*, V *",  "V * P N"};

constexpr std::array<std::string_view, 5> noun_substitutes{"all", "it", "me", "all but *",
                                                           "* and *"};

}  // namespace

CommandMaker::CommandMaker(const Lexicon& lexicon, RandomChoices& random)
    : lexicon_(lexicon), random_(random) {
  for (const std::string& verb : lexicon.words().verbs) {
    untried_shapes_.insert(untried_shapes_.end(), {verb, verb + " *", verb + " *"});
  }
  for (const char* usual : {"examine it", "take it", "open it", "drop it", "wait"}) {
    learn(usual, usual, true);
  }
}

std::string CommandMaker::make(const View& view) {
  if (random_.percent(6) && !lexicon_.words().directions.empty()) {
    return any(lexicon_.words().directions);
  }
  std::string command;
  if (!untried_shapes_.empty() && random_.percent(30)) command = random_.take_from(untried_shapes_);
  if (command.empty() && random_.percent(view.knowledge.command_starts.empty() ? 2 : 30)) {
    command = free_text(view.knowledge);
  }
  if (command.empty() && random_.percent(35)) command = untried_pairing(view);
  if (command.empty() && random_.percent(30) && !view.knowledge.gave_new_text.empty()) {
    command = vary(random_.among(view.knowledge.gave_new_text));
  }
  if (command.empty() && random_.percent(6)) command = any(lone_verbs_);
  return filled(command.empty() ? any_shape() : command, view);
}

std::string CommandMaker::make_near(const std::string& command, const View& view) {
  if (!lone_verbs_.empty() && random_.percent(30)) return any(lone_verbs_);
  const std::string start = start_of(command);
  return filled(!start.empty() && random_.percent(50) ? start + " *" : vary(command), view);
}

std::string CommandMaker::filled(std::string command, const View& view) {
  for (std::size_t slot = 0; (slot = command.find('*', slot)) != std::string::npos;) {
    command.replace(
        slot, 1, random_.percent(4) ? std::string(random_.among(noun_substitutes)) : thing(view));
  }
  return command;
}

std::string CommandMaker::any_shape() {
  if (successful_shapes_.empty() || random_.percent(15)) return new_shape();
  // The best of a few is taken, by its successes for each try. The constants give one that has
  // hardly been tried a fair start.
  const Shape* best = &shapes_[random_.among(successful_shapes_)];
  for (int others = 2; others > 0; --others) {
    const Shape& other = random_.among(shapes_);
    if ((4 * other.successes + 1) * (best->tries + 8) >
        (4 * best->successes + 1) * (other.tries + 8)) {
      best = &other;
    }
  }
  return best->text;
}

std::string CommandMaker::untried_pairing(const View& view) {
  for (int tries = 8; tries > 0 && !verbs_.empty(); --tries) {
    const std::string name = any(random_.percent(40) ? view.held : view.here);
    if (name.empty()) continue;
    std::string command = random_.among(verbs_);
    command.replace(command.find('*'), 1, words_in(name).back());
    if (paired_.insert(command).second) return command;
  }
  return "";
}

std::string CommandMaker::free_text(const RoomKnowledge& knowledge) {
  const std::string start = knowledge.command_starts.empty()
                                ? start_of(any(knowledge.gave_new_text))
                                : any(knowledge.command_starts);
  for (int tries = 8; tries > 0 && !start.empty(); --tries) {
    std::string command =
        start + ' ' + any(random_.percent(60) ? knowledge.words : lexicon_.words().nouns);
    if (paired_.insert(command).second) return command;
  }
  return "";
}

std::string CommandMaker::start_of(const std::string& command) const {
  const std::vector<std::string_view> words = words_in(command);
  for (std::size_t i = words.size(); i-- > 2;) {
    const std::string_view word = words[i - 1];
    if (lexicon_.is_preposition(lower_case(word))) {
      return {command.data(), word.data() + word.size()};
    }
  }
  return "";
}

std::string CommandMaker::vary(const std::string& command) {
  const std::size_t verb_end = std::min(command.find(' '), command.size());
  std::vector<std::string> things = lexicon_.things_in(command.substr(verb_end));
  if (things.empty() || random_.percent(25)) return command;
  const bool same_shape = random_.percent(30);
  std::string varied = same_shape ? shape_of(command) : any_shape();
  if (same_shape) random_.among(things) = "*";
  if (!same_shape && random_.percent(30)) things.insert(things.begin(), "*");
  std::size_t slot = 0;
  for (const std::string& name : things) {
    slot = varied.find('*', slot);
    if (slot == std::string::npos) break;
    varied.replace(slot, 1, name);
    slot += name.size();
  }
  return varied;
}

std::string CommandMaker::new_shape() {
  const Vocabulary& words = lexicon_.words();
  std::string shape;
  for (const char part : random_.among(forms)) {
    switch (part) {
      case 'V': shape += any(words.verbs); break;
      case 'P': shape += any(words.prepositions); break;
      case 'D': shape += any(words.directions); break;
      case 'N': shape += std::to_string(random_.below(13)); break;
      default: shape += part;
    }
  }
  return std::string(trimmed(shape));
}

std::string CommandMaker::thing(const View& view) {
  const std::size_t roll = random_.below(100);
  const std::vector<std::string>& things =
      roll < 22 && !view.lately_named.empty() ? view.lately_named
      : roll < 50 && !view.held.empty()       ? view.held
      : roll < 93 && !view.here.empty()       ? view.here
                                              : lexicon_.words().nouns;
  const std::string name = any(things);
  const std::vector<std::string_view> words = words_in(name);
  if (words.size() < 2) return std::string(words.empty() ? "it" : words.front());
  // A name is mostly cut down to its last word, as players do.
  if (random_.percent(60)) return std::string(words.back());
  const std::string one(words[random_.below(words.size() - 1)]);
  return random_.percent(25) ? one : one + ' ' + std::string(words.back());
}

std::string CommandMaker::any(const std::vector<std::string>& words) {
  return words.empty() ? "" : random_.among(words);
}

std::string CommandMaker::shape_of(const std::string& command) const {
  std::string shape;
  const std::string lower = lower_case(command);
  for (const std::string_view view : words_in(lower)) {
    const std::string word(view);
    if (shape.empty()) {
      if (!lexicon_.is_verb(word) || lexicon_.is_direction(word)) return "";
      shape = word;
    } else if (lexicon_.is_preposition(word) || lexicon_.is_direction(word)) {
      shape += ' ' + word;
    } else if (!shape.ends_with('*')) {
      shape += " *";
    }
  }
  return shape;
}

/// How the reply starts, without the names of things.
std::string CommandMaker::form_of(std::string_view reply) const {
  std::string form;
  const std::string start = lower_case(reply.substr(0, std::min(reply.find('\n'), longest_form)));
  for (const std::string_view word : words_in(start)) {
    if (!lexicon_.is_noun(std::string(word))) form += word;
  }
  return form;
}

void CommandMaker::learn(const std::string& command, std::string_view reply, bool gave_new_text) {
  const std::string text = shape_of(command);
  if (text.empty()) return;
  const auto [known, is_new] = shape_numbers_.emplace(text, shapes_.size());
  if (is_new) shapes_.push_back({text});
  Shape& shape = shapes_[known->second];
  ++shape.tries;
  // Of a verb's synonyms only the first tried gets a new reply, so each action is listed about
  // once.
  if (!shape.is_verb && std::ranges::count(text, '*') == 1 &&
      reply_forms_.insert(form_of(reply)).second) {
    shape.is_verb = true;
    verbs_.push_back(text);
  }
  if (!gave_new_text) return;
  ++shape.successes;
  successful_shapes_.push_back(known->second);
  // HINT is such a verb: what it says next depends on how the game stands.
  if (text == command && text.find(' ') == std::string::npos) {
    lone_verbs_.insert(lone_verbs_.end(), shape.successes, text);
  }
}

void CommandMaker::learn_here(const std::string& command, std::string_view text,
                              RoomKnowledge& knowledge) const {
  const auto add = [](std::vector<std::string>& list, std::string item) {
    if (list.size() < longest_knowledge && std::ranges::count(list, item) == 0) {
      list.push_back(std::move(item));
    }
  };
  for (const std::string_view word : words_in(text)) {
    if (word.size() >= shortest_subject) add(knowledge.words, lower_case(word));
  }
  if (command.empty()) return;
  add(knowledge.gave_new_text, command);
  const std::string start = start_of(command);
  if (!start.empty() && !lexicon_.is_noun(lower_case(words_in(command).back()))) {
    add(knowledge.command_starts, start);
  }
}

}  // namespace twinlamp::exploring
