#include "twinlamp/native/parser/explaining.hpp"

#include <algorithm>
#include <cstddef>
#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "twinlamp/native/parser/matching.hpp"
#include "twinlamp/native/parser/scene.hpp"

namespace twinlamp::native {
namespace {

constexpr std::size_t most_forms_shown = 4;
constexpr std::size_t most_terms_understood = 24;

// The longest start of the sentence that is a command of more than a verb, or an empty range.
TermRange part_understood(const World& world, const TypedLine& typed, TermRange sentence) {
  TermRange part{sentence.begin,
                 std::min(sentence.end - 1, sentence.begin + most_terms_understood)};
  for (; part.end > sentence.begin + 1; --part.end) {
    const Term& last = typed[part.end - 1];
    if (last.has(Use::noise) || last.joins()) continue;
    if (const auto found = match(world, typed, part); found && found->is_whole()) return part;
  }
  return {};
}

// Such as "put something in something". Where the line has a choice, the typed word is shown.
std::string form_of(Turn& turn, const GrammarLine& line, const std::vector<Word>& typed_words) {
  const World& world = turn.world();
  std::string form;
  for (const Element& element : line.elements) {
    if (!form.empty()) form += ' ';
    if (element.is_slot()) {
      form += turn.rendered(turn.call(world.stock_procedure("slot_in_form"), {element.slot.hints}));
    } else {
      const auto typed = std::ranges::find_first_of(element.words, typed_words);
      form += world[typed == element.words.end() ? element.words.front() : *typed];
    }
  }
  return form;
}

// The verb's lines that have most of the typed words come first, and then those with a slot.
Value forms_of_verb(Turn& turn, const TypedLine& typed, TermRange sentence) {
  const std::vector<GrammarLine>& all_lines = turn.world().grammar.lines;
  std::vector<Word> words;
  for (std::size_t at = sentence.begin; at < sentence.end; ++at) words.push_back(typed[at].word);
  std::vector<int> lines = typed[sentence.begin].meaning->lines;
  std::ranges::stable_sort(lines, std::greater{}, [&](int line) {
    const std::vector<Element>& elements = all_lines[line].elements;
    const auto is_typed = [&](const Element& element) {
      return std::ranges::find_first_of(element.words, words) != element.words.end();
    };
    return std::pair(std::ranges::count_if(elements, is_typed),
                     std::ranges::any_of(elements, &Element::is_slot));
  });
  std::vector<std::string> forms;
  std::vector<Value> shown;
  for (const int line : lines) {
    const std::string form = form_of(turn, all_lines[line], words);
    if (std::ranges::count(forms, form) != 0) continue;
    shown.push_back(turn.scratch().word(forms.emplace_back(form)));
    if (shown.size() == most_forms_shown) break;
  }
  return turn.scratch().list(shown);
}

// The line "sit on floor" makes "floor" a word of the grammar, but it is a noun in "x floor".
bool is_stray_surroundings(const World& world, const Term& term) {
  return term.is_only(Use::preposition) &&
         spaced_words(prose_of(world, world.stock_procedure("always_in_sight")))
                 .find(spaced_words(term.typed)) != std::string::npos;
}

}  // namespace

std::optional<Miss> account_for_words(Turn& turn, TypedLine& typed, TermRange sentence) {
  const std::size_t first = typed.past_noise(sentence);
  const bool reads_prose = may_say_more(turn.world(), "miss_unimportant", "miss_unknown");
  std::optional<Scene> scene;
  const auto is_in_prose = [&](const Term& term) {
    if (!scene) scene.emplace(turn);
    return scene->mentions(term.typed);
  };
  const auto is_in_any_text = [&](const Term& term) {
    return is_in_prose(term) || scene->replies_mention(term.typed) ||
           !scene->with_other_number(term.typed).empty();
  };
  for (std::size_t at = first; at < sentence.end; ++at) {
    const Term& term = typed[at];
    if (term.is_unknown() && (at == first || !reads_prose || !is_in_any_text(term))) {
      return Miss{"miss_unknown", {turn.scratch().word(term.typed)}, term.typed, Miss::Gap{at}};
    }
    const bool ends_phrase = at > first + 1 && at + 1 == sentence.end;
    // "x sea" has the start of SEARCH, and "take ring" may have only the verb RING.
    const bool is_stray_verb = at > first && term.is_only(Use::verb) && !typed.follows_break(at) &&
                               (!term.has(Use::main_verb) || ends_phrase || is_in_prose(term));
    if (term.is_unknown() || is_stray_verb || is_stray_surroundings(turn.world(), term))
      typed.read_as_noun(at);
  }
  return std::nullopt;
}

Miss explain_mismatch(Turn& turn, const TypedLine& typed, TermRange sentence) {
  const World& world = turn.world();
  sentence.begin = std::min(typed.past_noise(sentence), sentence.end - 1);
  const Term& first = typed[sentence.begin];
  if (first.has(Use::oops)) return {"miss_oops"};
  if (!first.starts_command()) return {"miss_no_verb"};
  TermRange understood = part_understood(world, typed, sentence);
  if (understood.empty() && first.has(Use::verb)) {
    if (!may_say_more(world, "miss_form", "miss_muddled")) return {"miss_muddled"};
    return {"miss_form", {forms_of_verb(turn, typed, sentence)}};
  }
  if (understood.empty()) understood = {sentence.begin, sentence.begin + 1};
  return miss_for_rest(turn, typed, understood, sentence.end);
}

Miss miss_for_rest(Turn& turn, const TypedLine& typed, TermRange understood, std::size_t end) {
  if (!may_say_more(turn.world(), "miss_partly", "miss_muddled")) return {"miss_muddled"};
  return {"miss_partly",
          {turn.scratch().word(typed.text(understood)),
           turn.scratch().word(typed.text({understood.end, end}))}};
}

}  // namespace twinlamp::native
