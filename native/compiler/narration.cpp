#include "twinlamp/native/compiler/narration.hpp"

#include <algorithm>
#include <cstddef>
#include <span>

#include <fmt/format.h>

#include "twinlamp/native/compiler/keys.hpp"
#include "twinlamp/native/definition/spelling.hpp"
#include "twinlamp/native/play/page.hpp"

namespace twinlamp::native {
namespace {

std::vector<std::string_view> split_at(char separator, std::string_view text) {
  std::vector<std::string_view> parts;
  for (std::size_t start = 0; start <= text.size();) {
    const std::size_t end = std::min(text.find(separator, start), text.size());
    parts.push_back(text.substr(start, end - start));
    start = end + 1;
  }
  return parts;
}

std::string with_capital(std::string_view word) {
  Page page;
  page.write(word);
  page.capitalise(0);
  return page.text();
}

bool has_capital(std::string_view word) { return with_capital(word) == word; }

// The position of a setting's value among its choices.
int chosen(const Node* setting, std::span<const std::string_view> choices, int otherwise,
           Mistakes& mistakes) {
  if (!setting) return otherwise;
  const auto found = std::ranges::find(choices, setting->text);
  if (found != choices.end()) return static_cast<int>(found - choices.begin());
  mistakes.add(setting->place, fmt::format("expected one of: {}", fmt::join(choices, " ")));
  return otherwise;
}

}  // namespace

Narration::Narration(const Node& root, Mistakes& mistakes) {
  const Node* setting = root.find_given("narration");
  if (!setting) return;
  if (!setting->is_mapping()) {
    mistakes.add(setting->place, "expected a mapping, such as {person: first, tense: past}");
    return;
  }
  for (const Node& entry : setting->items) {
    if (!has_key(narration_keys, entry.key)) {
      mistakes.unknown(entry.key_place(), "key", entry.key, narration_keys);
    }
  }
  constexpr std::string_view persons[] = {"first", "second", "third"};
  constexpr std::string_view tenses[] = {"present", "past"};
  person_ = 1 + chosen(setting->find_given("person"), persons, 1, mistakes);
  tense_ = static_cast<Tense>(chosen(setting->find_given("tense"), tenses, present, mistakes));
  if (const Node* table = root.find("conjugations")) {
    for (const Node& row : table->each()) add_verb(row, mistakes);
  }
  const Node* player = root.find("player");
  const Node* name = player ? player->find("name") : nullptr;
  if (person_ == 3 && name && name->layer.stock) {
    mistakes.add(setting->place, "the third person needs a name: add \"player: {name: NAME}\"");
  }
}

// A form that is left out is the same as the last one given, and a past the same as the present.
void Narration::add_verb(const Node& row, Mistakes& mistakes) {
  const std::vector<std::string_view> tenses = split_at('/', row.text);
  Verb verb;
  for (const Tense tense : {present, past}) {
    const auto forms = split_at('|', tense == present ? tenses.front() : tenses.back());
    for (std::size_t i = 0; i < verb[tense].size(); ++i) {
      verb[tense][i] = without_outer_spaces(forms[std::min(i, forms.size() - 1)]);
    }
    if (tenses.size() > 2 || forms.size() > 4 || std::ranges::count(verb[tense], "") != 0) {
      return mistakes.add(row.place, "expected a verb's forms, such as \"takes|take / took\"");
    }
  }
  for (const Tense tense : {present, past}) {
    singulars_.emplace(verb[tense][singular], Entry{verbs_.size(), tense});
  }
  for (const Form form : {singular, plural, second_person, first_person}) {
    const Entry entry{verbs_.size(), present, form};
    presents_.emplace(verb[present][form], entry);
    presents_.emplace(with_capital(verb[present][form]), entry);
  }
  verbs_.push_back(std::move(verb));
}

std::optional<std::string> Narration::in_tense(std::string_view word) const {
  const std::size_t slash = word.find('/');
  if (tense_ == present) return std::string(word.substr(0, slash));
  if (slash != word.npos) return std::string(word.substr(slash + 1));
  const Entry* entry = lookup(presents_, word);
  if (!entry) return std::nullopt;
  const std::string& moved = verbs_[entry->verb][tense_][entry->form];
  return has_capital(word) ? with_capital(moved) : moved;
}

std::string Narration::in_form(std::string_view phrase, Form form, Tense earliest) const {
  std::vector<std::string_view> words = split_at(' ', phrase);
  for (std::string_view& word : words) {
    if (const Entry* entry = lookup(singulars_, word)) {
      word = verbs_[entry->verb][std::max(entry->tense, earliest)][form];
    }
  }
  return fmt::format("{}", fmt::join(words, " "));
}

std::optional<std::vector<std::string>> Narration::conjugated(
    const std::vector<std::string>& choices, bool move_tense) const {
  if (choices.size() != 2 && choices.size() != 3) return std::nullopt;
  std::string phrase = choices[0];
  const bool starts_sentence = !phrase.empty() && phrase[0] >= 'A' && phrase[0] <= 'Z';
  if (starts_sentence) phrase[0] += 'a' - 'A';
  const auto spelt = [&](Form form, Tense tense, bool capital) {
    return capital ? with_capital(in_form(phrase, form, tense)) : in_form(phrase, form, tense);
  };
  // "point|points" is a noun, though "points|point" is a verb.
  if (choices[0] == choices[1] || spelt(plural, present, starts_sentence) != choices[1]) {
    return std::nullopt;
  }
  const Tense tense = move_tense ? tense_ : present;
  // Spanish leaves out the subject for the player, so that the third choice may start the sentence.
  return {{spelt(singular, tense, starts_sentence), spelt(plural, tense, starts_sentence),
           spelt(person_ == 1 ? first_person : second_person, tense, has_capital(choices.back()))}};
}

}  // namespace twinlamp::native
