#include "twinlamp/session/transcripts/commands/forms.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <tuple>

#include "twinlamp/session/interface/compass.hpp"
#include "twinlamp/session/text/unicode.hpp"
#include "twinlamp/session/transcripts/commands/usual_english.hpp"

namespace twinlamp::commands {
namespace {

using models::Slot;
using Kind = Slot::Kind;

std::string_view verb_of(std::string_view pattern) { return pattern.substr(0, pattern.find(' ')); }

bool starts_with_any(const CommandForm& form, std::initializer_list<std::string_view> verbs) {
  return std::ranges::count(verbs, verb_of(form.pattern)) != 0;
}

std::ptrdiff_t place_among_usual(std::string_view pattern) {
  return std::ranges::find(usual_patterns, pattern) - usual_patterns.begin();
}

/// Less for a better wording.
auto rank_of(const std::string& pattern, const Wording& wording) {
  const std::string verb(verb_of(pattern));
  const bool is_rare = std::ranges::count(usual_patterns, verb, verb_of) == 0;
  // Inform gives "take * *" to an action whose own line is "take * from *".
  const bool lacks_preposition = pattern.find("* *") != std::string::npos;
  return std::tuple(place_among_usual(pattern), lacks_preposition, std::ranges::count(pattern, ' '),
                    is_rare, verb.size() < 3, wording.is_cut_off(verb), verb.size());
}

std::string best_pattern(const models::GrammarLine& line, const Wording& wording) {
  constexpr std::size_t most_patterns = 200;
  std::vector<std::string> patterns{""};
  for (const models::Part& part : line.parts) {
    std::vector<std::string> longer;
    for (const std::string& entry :
         part.words.empty() ? std::vector<std::string>{"*"} : part.words) {
      const std::string word = wording.whole(entry);
      for (const std::string& start : patterns) {
        if (longer.size() < most_patterns)
          longer.push_back(start.empty() ? word : start + ' ' + word);
      }
    }
    patterns = std::move(longer);
  }
  return std::ranges::min(patterns, {},
                          [&](const std::string& pattern) { return rank_of(pattern, wording); });
}

bool is_playable(const models::GrammarLine& line, const Wording& wording) {
  const std::vector<std::string>& verbs = line.parts.front().words;
  const auto is_slot = [](const models::Part& part) { return part.words.empty(); };
  const auto is_outside = [&](const std::string& verb) {
    return is_outside_the_game(wording.whole(verb));
  };
  // Infocom's verbs for testing start with a sign.
  const auto is_signed = [](const std::string& verb) { return verb.find_first_of("$#") == 0; };
  return (verbs.empty() || !std::ranges::all_of(verbs, is_signed)) &&
         (std::ranges::any_of(line.parts, is_slot) || std::ranges::none_of(verbs, is_outside));
}

std::vector<CommandForm> forms_of_grammar(const models::Grammar& grammar, const Wording& wording) {
  std::vector<CommandForm> forms;
  std::map<std::pair<int, std::string>, std::size_t> by_meaning;
  for (const models::GrammarLine& line : grammar.lines) {
    if (!is_playable(line, wording)) continue;
    CommandForm form{best_pattern(line, wording), {}, {line.action}};
    std::string tests;
    for (const models::Part& part : line.parts) {
      if (!part.words.empty()) continue;
      form.slots.push_back(part.slot);
      tests += std::to_string(static_cast<int>(part.slot.kind)) + part.slot.test + ';';
    }
    const auto [known, is_new] = by_meaning.try_emplace({line.action, tests}, forms.size());
    if (is_new) {
      forms.push_back(std::move(form));
    } else if (rank_of(form.pattern, wording) < rank_of(forms[known->second].pattern, wording)) {
      forms[known->second] = std::move(form);
    }
  }
  return forms;
}

void add_guesses(const Wording& wording, const std::vector<std::string>& guesses,
                 std::vector<CommandForm>& forms) {
  const bool has_grammar = !forms.empty();
  const auto add = [&](std::string pattern) {
    if (std::ranges::count(forms, pattern, &CommandForm::pattern) != 0) return;
    std::vector<Slot> slots(std::ranges::count(pattern, '*'));
    if (!slots.empty()) slots.front().many = place_among_usual(pattern) < 2;
    // The actions are not known, so each has a number that no code mentions.
    forms.push_back({std::move(pattern), std::move(slots), {-1 - static_cast<int>(forms.size())}});
  };
  for (const std::string_view pattern : usual_patterns) {
    if (!has_grammar && wording.knows(pattern)) add(std::string(pattern));
  }
  for (const std::string& pattern : guesses) add(pattern);
}

/// Infocom's slots are all for things, though some are given directions, numbers and topics.
/// Inform's are too, for directions.
void add_other_fillings(std::vector<CommandForm>& forms) {
  const auto has_slot_for = [&](Kind kind) {
    return std::ranges::any_of(forms, [kind](const CommandForm& form) {
      return std::ranges::count(form.slots, kind, &Slot::kind) != 0;
    });
  };
  const bool has_numbers = has_slot_for(Kind::number);
  const bool has_topics = has_slot_for(Kind::topic);
  for (std::size_t i = 0, count = forms.size(); i < count; ++i) {
    const CommandForm form = forms[i];
    if (form.slots.empty() && !has_topics &&
        starts_with_any(form, {"say", "answer", "reply", "incant", "chant"})) {
      for (const char* topic : {" *", " \"*\""})
        forms.push_back({form.pattern + topic, {{.kind = Kind::topic}}, form.actions});
    }
    if (form.slots.empty() || form.slots.back().kind != Kind::thing) continue;
    const auto add_with = [&](Kind kind) {
      forms.emplace_back(form).slots.back() = {.kind = kind};
    };
    const bool is_pair = form.slots.size() == 2;
    const bool says_to = form.pattern.ends_with("* to *");
    if (is_pair && (says_to || form.pattern.ends_with("* *")) &&
        starts_with_any(form, {"push", "move", "pull", "roll", "slide", "press"})) {
      add_with(Kind::direction);
    }
    if (form.slots.size() == 1 && std::ranges::count(form.pattern, ' ') == 1 &&
        starts_with_any(form, {"row", "paddle", "sail", "steer", "drive", "ride", "fly"})) {
      add_with(Kind::direction);
    }
    if (!has_topics && form.pattern == "write * on *")
      forms.emplace_back(form).slots.front() = {.kind = Kind::number};
    if (!has_numbers && (is_pair ? says_to && starts_with_any(form, {"set", "turn", "tune"})
                                 : starts_with_any(form, {"type", "dial"}))) {
      add_with(Kind::number);
    }
    if (is_pair && (form.pattern.ends_with("about *") || form.pattern == "ask * for *"))
      forms[i].slots.back() = {.kind = Kind::topic};
  }
}

/// Lines that differ only in the things that they take give the same commands.
void merge_those_worded_alike(std::vector<CommandForm>& forms) {
  std::vector<CommandForm> merged;
  for (CommandForm& form : forms) {
    const auto known = std::ranges::find_if(merged, [&](const CommandForm& other) {
      return other.pattern == form.pattern &&
             std::ranges::equal(other.slots, form.slots, {}, &Slot::kind, &Slot::kind);
    });
    if (known == merged.end()) {
      merged.push_back(std::move(form));
      continue;
    }
    known->actions.insert(known->actions.end(), form.actions.begin(), form.actions.end());
    for (std::size_t i = 0; i < form.slots.size(); ++i) {
      known->slots[i].many |= form.slots[i].many;
      known->slots[i].anywhere |= form.slots[i].anywhere;
      known->slots[i].character &= form.slots[i].character;
    }
  }
  forms = std::move(merged);
}

}  // namespace

void CommandForm::fill(std::span<const std::string_view> texts, std::string& command) const {
  std::string_view rest = pattern;
  for (const std::string_view text : texts) {
    const std::size_t slot = rest.find('*');
    command += rest.substr(0, slot);
    command += text;
    rest.remove_prefix(slot + 1);
  }
  command += rest;
}

std::vector<CommandForm> command_forms(const models::Grammar& grammar, const Wording& wording,
                                       const std::vector<std::string>& guesses) {
  std::vector<CommandForm> forms = forms_of_grammar(grammar, wording);
  add_guesses(wording, guesses, forms);
  add_other_fillings(forms);
  merge_those_worded_alike(forms);
  std::ranges::stable_sort(forms, {}, [](const CommandForm& form) {
    // "Ask porter about trains" is clearer than "ask about trains".
    const bool is_lone_topic = form.slots.size() == 1 && form.slots[0].kind == Kind::topic;
    return std::tuple(is_lone_topic, std::max<std::size_t>(form.slots.size(), 1),
                      place_among_usual(form.pattern));
  });
  return forms;
}

std::vector<std::string> direction_commands(const models::Grammar& grammar,
                                            const Wording& wording) {
  std::vector<std::string> commands;
  for (const Direction& direction : directions) {
    if (wording.knows(direction.name)) {
      commands.emplace_back(direction.name);
    } else if (wording.knows(direction.abbreviation) && grammar.directions.size() < 4) {
      commands.emplace_back(direction.abbreviation);
    }
  }
  for (const std::string& entry : grammar.directions) {
    const std::string word = wording.whole(entry);
    if (std::ranges::count(commands, word) == 0) commands.push_back(word);
  }
  return commands;
}

}  // namespace twinlamp::commands
