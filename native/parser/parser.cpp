// Carries out a line, sentence by sentence. AGAIN, OOPS and the answers to questions all work by
// making up the line that the player could have typed, and reading that.
//
// If "put key in box" brings the question "Which key?", the parser remembers "put" and "key in
// box", with a gap between them. The answer "brass" fills the gap, and "put brass key in box" is
// read from the start. After "take lmap", the gap stands where the unknown word was, for "oops
// lamp" to fill.
#include "twinlamp/native/parser/parser.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "twinlamp/native/parser/explaining.hpp"
#include "twinlamp/native/parser/resolving.hpp"
#include "twinlamp/native/play/turn.hpp"

namespace twinlamp::native {
namespace {

// The indices of what the parser keeps in `Turn::memory`. Saves rely on their order.
enum MemoryEntry : std::size_t { last_command, gap_is_for, before_gap, after_gap, entry_count };

// What may fill the gap, as `gap_is_for` holds it: OOPS and a word, the name of a thing, or any
// text.
constexpr std::string_view for_correction = "correction";
constexpr std::string_view for_names = "names";
constexpr std::string_view for_any_words = "words";

class LinePlayer {
 public:
  LinePlayer(Turn& turn, std::string_view line)
      : turn_(turn), world_(turn.world()), memory_(turn.memory()), typed_(world_, line) {
    memory_.resize(entry_count);
  }

  // If this line answers a question or corrects a word, gives the last line with its gap filled.
  // Either way, the gap is then forgotten.
  std::optional<std::string> take_amended_line() {
    const std::string purpose = std::exchange(memory_[gap_is_for], "");
    const std::string before = std::exchange(memory_[before_gap], "");
    const std::string after = std::exchange(memory_[after_gap], "");
    TermRange filling = typed_.sentence_from(0);
    if (purpose.empty() || filling.empty()) return std::nullopt;
    const Term& first = typed_[filling.begin];
    if (purpose == for_correction) {
      if (!first.has(Use::oops) || ++filling.begin == filling.end) return std::nullopt;
    } else {
      // In answer to "... with?", "with the key" is as good as "the key".
      if (before.ends_with(" " + world_[first.word]) && first.has(Use::preposition))
        ++filling.begin;
      if (filling.empty()) return std::nullopt;
    }
    const std::string amended = fmt::format("{} {} {}", before, typed_.text(filling), after);
    if (amended.size() > 4 * longest_line) return std::nullopt;
    if (purpose != for_correction && !is_answer(filling, amended, purpose)) return std::nullopt;
    return fmt::format("{} {}", amended, typed_.text({filling.end, typed_.size()}));
  }

  // Returns false if the rest of the line is to be dropped.
  bool play(bool may_repeat = true) {
    TermRange sentence = typed_.sentence_from(0);
    if (sentence.empty()) return miss({"miss_empty"}, sentence);
    for (Value ordered; !sentence.empty(); sentence = typed_.sentence_from(next_)) {
      turn_.command() = {.actor = ordered ? ordered : turn_.state().player()};
      const bool repeats =
          typed_[sentence.begin].has(Use::again) &&
          (sentence.begin + 1 == sentence.end || typed_[sentence.begin + 1].joins());
      if (!(repeats ? repeat(sentence, may_repeat) : carry_out(sentence, ordered))) return false;
      if (turn_.interrupted()) return false;
    }
    return true;
  }

 private:
  // After a question, the player may ignore it and type a new command instead.
  bool is_answer(TermRange filling, const std::string& amended, std::string_view purpose) const {
    const Term& first = typed_[filling.begin];
    if (first.has(Use::again) || first.has(Use::oops)) return false;
    if (purpose == for_any_words)
      return !first.has(Use::main_verb) || !match(world_, typed_, filling);
    // A word of the prose, or a misspelt name, is answered as part of the whole command.
    if (first.is_unknown()) return filling.end == filling.begin + 1;
    // "left" is a minor verb, but may be the answer to "Which glove?"
    const bool is_verb = first.has(Use::main_verb) || (first.has(Use::verb) && !is_name(filling));
    const bool could_be_command = is_verb && match(world_, typed_, filling);
    if (could_be_command && end_of_phrases(world_, typed_, filling) != filling.end) return false;
    if (could_be_command && match(world_, typed_, filling)->is_whole()) return false;
    const TypedLine whole(world_, amended);
    return match(world_, whole, whole.sentence_from(0)).has_value();
  }

  bool is_name(TermRange words) const {
    return std::ranges::any_of(typed_[words.begin].meaning->bearers, [&](EntityId entity) {
      return world_[entity].answers_to(typed_[words.end - 1].word);
    });
  }

  bool repeat(TermRange sentence, bool may_repeat) {
    const std::string command = memory_[last_command];
    if (command.empty() || !may_repeat) return miss({"miss_again"}, sentence);
    next_ = sentence.begin + 1;
    return LinePlayer(turn_, command).play(false);
  }

  bool carry_out(TermRange sentence, Value& ordered) {
    std::optional<Match> matched = match(world_, typed_, sentence);
    if (!matched) {
      if (const std::size_t start = typed_.past_openers(sentence); start != sentence.begin) {
        sentence.begin = start;
        matched = match(world_, typed_, sentence);
      }
    }
    if (!matched) {
      if (const std::optional<Miss> unknown = account_for_words(turn_, typed_, sentence))
        return miss(*unknown, sentence);
      matched = match(world_, typed_, sentence);
      if (!matched) return miss(explain_mismatch(turn_, typed_, sentence), sentence);
    }
    const std::variant<Resolution, Miss> resolved = resolve_or_fall_back(*matched, sentence);
    if (const Miss* why = std::get_if<Miss>(&resolved)) return miss(*why, sentence);

    const Resolution& resolution = std::get<Resolution>(resolved);
    const Value noun = turn_.command().noun;
    const bool succeeded = obey(resolution);
    next_ = matched->end;
    const std::string command = addressee_ + std::string(typed_.text({sentence.begin, next_}));
    const Element& last = matched->line->elements.back();
    if (!last.is_slot() || last.slot.kind != SlotKind::order) {
      memory_[last_command] = command;
      return true;
    }
    addressee_ = command + " ";
    ordered = noun;
    return succeeded;
  }

  // ASK COOK FOR PIE, with no pie in sight, is taken for a question about it.
  std::variant<Resolution, Miss> resolve_or_fall_back(Match& matched, TermRange sentence) {
    const Command before = turn_.command();
    turn_.command().action = matched.line->action;
    std::variant<Resolution, Miss> resolved = resolve(turn_, typed_, matched);
    const Miss* why = std::get_if<Miss>(&resolved);
    if (why == nullptr || !why->names_nothing()) return resolved;
    const std::optional<Match> other = match_otherwise(world_, typed_, sentence);
    if (!other) return resolved;
    turn_.transaction().roll_back();
    turn_.command() = {.action = other->line->action, .actor = before.actor};
    matched = *other;
    return resolve(turn_, typed_, matched);
  }

  // Each time is a command of its own, with its number from 1 as the second if there are several.
  bool obey(const Resolution& resolution) {
    const Command command = turn_.command();
    const EntityId player = turn_.state().player();
    for (int time = 1;; ++time) {
      if (resolution.times > 1) {
        turn_.command() = command;
        turn_.command().second = Value::number(time);
      }
      const Value succeeded =
          turn_.call(world_.hooks.obey, {resolution.nouns, Value::flag(resolution.several)});
      turn_.transaction().commit();
      if (time == resolution.times || turn_.interrupted() || turn_.state().player() != player)
        return static_cast<bool>(succeeded);
    }
  }

  // Tells the player why the sentence was not carried out. A miss must change nothing, yet printing
  // its message may advance a varying text or draw dice. So the message is printed, copied, undone
  // and then written again as plain text.
  bool miss(const Miss& why, TermRange sentence) {
    turn_.transaction().roll_back();
    const std::size_t start = turn_.page().size();
    turn_.evaluator().invoke(world_.stock_procedure(why.message), why.arguments);
    const std::string reply = turn_.page().text().substr(start);
    turn_.transaction().roll_back();
    turn_.page().write(reply);
    turn_.page().end_line();
    const bool corrects = !why.unknown_word.empty();
    if (corrects || !why.gap) turn_.transaction().note_miss(why.unknown_word);
    if (why.gap) {
      memory_[gap_is_for] = corrects                   ? for_correction
                            : why.gap->takes_any_words ? for_any_words
                                                       : for_names;
      memory_[before_gap] = fmt::format("{}{}{}", addressee_,
                                        typed_.text({sentence.begin, why.gap->at}), why.gap->lead);
      memory_[after_gap] = typed_.text({why.gap->at + (corrects ? 1 : 0), typed_.size()});
    }
    return false;
  }

  Turn& turn_;
  const World& world_;
  std::vector<std::string>& memory_;
  TypedLine typed_;
  std::size_t next_ = 0;   // The first term that has not been used.
  std::string addressee_;  // Such as "robot, ", while the line gives orders.
};

class Parser : public Reader {
 public:
  explicit Parser(const World& world) : world_(world) {}

  void play_line(std::string_view line, Turn& turn) const override {
    LinePlayer player(turn, line);
    if (const std::optional<std::string> amended = player.take_amended_line()) {
      LinePlayer(turn, *amended).play();
    } else {
      player.play();
    }
  }

  bool knows(std::string_view word) const override {
    return world_.grammar.meanings.contains(world_.words.find(folded(word)));
  }

  Vocabulary vocabulary() const override {
    Vocabulary vocabulary;
    for (const Word word : world_.grammar.alphabetical) {
      const Meaning& meaning = world_.grammar.meanings.at(word);
      if (world_[word] == ",") continue;
      if (meaning.has(Use::verb)) vocabulary.verbs.push_back(world_[word]);
      if (meaning.has(Use::noun)) vocabulary.nouns.push_back(world_[word]);
      if (meaning.has(Use::direction)) vocabulary.directions.push_back(world_[word]);
      if (meaning.has(Use::preposition)) vocabulary.prepositions.push_back(world_[word]);
    }
    return vocabulary;
  }

 private:
  const World& world_;
};

}  // namespace

std::shared_ptr<const Reader> make_parser(const World& world) {
  return std::make_shared<Parser>(world);
}

}  // namespace twinlamp::native
