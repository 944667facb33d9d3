#include "twinlamp/native/infocom_parser/infocom_parser.hpp"

#include <array>
#include <utility>

#include "twinlamp/native/infocom_parser/resolver.hpp"

namespace twinlamp::native::infocom_parser {
namespace {

/// Plays one line. Each sentence is read only when the one before it has been carried out.
class SentencePlayer {
 public:
  SentencePlayer(const Bindings& bindings, Turn& turn)
      : bindings_(bindings),
        lexicon_(bindings.lexicon),
        turn_(turn),
        memory_(turn.memory(), lexicon_),
        actor_(turn.world().player),
        context_{.is_early = bindings.syntax.is_early} {}

  void play(std::string_view line) {
    rest_ = lexicon_.split(bindings_.syntax.normalise(line));
    for (bool chained = false; !chained || (!rest_.empty() && !turn_.interrupted());
         chained = true) {
      if (!context_.quoted) actor_ = turn_.world().player;
      turn_.command() = {.actor = actor_};
      call(Hook::begin_sentence, {Value::flag(chained)});
      if (!play_sentence(std::exchange(rest_, {}))) {
        memory_[Memory::last_sentence].clear();
        turn_.transaction().note_miss(unknown_word_);
        return;
      }
      turn_.transaction().commit();
    }
  }

 private:
  Value call(Hook hook, std::initializer_list<Value> arguments = {}) {
    return turn_.call(bindings_[hook], arguments);
  }
  bool fail(Hook hook, std::initializer_list<Value> arguments = {}) {
    call(hook, arguments);
    return false;
  }
  Value word(std::string_view text) { return turn_.scratch().word(text); }

  bool play_sentence(TypedWords tokens) {
    if (tokens.empty()) return fail(Hook::empty_line);
    if (tokens.front()->does(job::oops) && !correct(tokens)) return false;
    if (tokens.front()->does(job::again)) return repeat(tokens);

    memory_[Memory::last_words] = spelling_of(tokens);
    memory_[Memory::last_actor] = turn_.world()[actor_].id;
    context_.answering = memory_.has_question();
    context_.ordering = actor_ != turn_.world().player;
    auto outcome = parse_sentence(tokens, lexicon_, context_);
    if (const auto* error = std::get_if<ParseError>(&outcome)) return report(*error, tokens);

    ParsedSentence& parsed = std::get<ParsedSentence>(outcome);
    if (exists(bindings_.typed_number))
      turn_.transaction().set(bindings_.typed_number, Value::number(parsed.number));
    memory_[Memory::unknown_at].clear();
    rest_ = std::move(parsed.rest);
    const bool is_move = parsed.sentence.direction.is_known();
    if (context_.answering && !is_move) {
      auto whole = answer(memory_.question(), parsed, bindings_.syntax);
      if (whole) parsed.sentence = std::move(*whole);
    }
    if (!is_move || !context_.is_early) memory_.drop_question();
    return obey(parsed.sentence, parsed.ends_in_preposition);
  }

  bool report(const ParseError& error, const TypedWords& tokens) {
    using Cause = ParseError::Cause;
    if (error.cause == Cause::too_many_clauses) return fail(Hook::too_many_clauses);
    if (error.cause == Cause::order_without_comma) return fail(Hook::order_without_comma);
    memory_.drop_question();
    const std::string& typed = tokens[error.position].typed;
    if (error.cause == Cause::misused_word) return fail(Hook::misused_word, {word(typed)});
    memory_[Memory::unknown_at] = std::to_string(error.position);
    unknown_word_ = typed;
    return fail(Hook::unknown_word, {word(typed)});
  }

  /// If the last sentence was an order, OOPS and AGAIN give it to the same character.
  void resume_last_actor() {
    const EntityId last = turn_.world().entity_named(memory_[Memory::last_actor]);
    if (exists(last)) turn_.command().actor = actor_ = last;
  }

  /// Makes "oops word" into the last sentence, with that word for the one that was not known.
  bool correct(TypedWords& tokens) {
    const std::size_t at = tokens.size() > 1 && tokens[1]->does(job::stop | job::comma) ? 2 : 1;
    if (at == tokens.size()) return fail(Hook::oops_alone);
    TypedWords last = lexicon_.split(memory_[Memory::last_words]);
    const std::size_t position = memory_.number(Memory::unknown_at);
    if (memory_[Memory::unknown_at].empty() || position >= last.size()) {
      return fail(Hook::oops_needless);
    }
    if (at + 1 < tokens.size()) {
      if (tokens[at]->does(job::quote)) return fail(Hook::oops_in_quotes);
      call(Hook::oops_too_long);
    }
    last[position] = tokens[at];
    tokens = std::move(last);
    resume_last_actor();
    return true;
  }

  bool repeat(const TypedWords& tokens) {
    if (memory_[Memory::last_words].empty()) return fail(Hook::again_first);
    if (memory_.has_question()) return fail(Hook::again_fragment);
    if (memory_[Memory::last_sentence].empty()) return fail(Hook::again_mistake);
    if (tokens.size() > 1) {
      if (!tokens[1]->does(job::ends | job::joins)) return fail(Hook::again_muddled);
      rest_.assign(tokens.begin() + 2, tokens.end());
    }
    resume_last_actor();
    Sentence last = memory_.sentence(Memory::last_sentence);
    // Infocom's parser makes digits into a noun only while reading a line, so AGAIN loses them.
    for (Clause& clause : last.clauses) {
      if (!clause.phrase || last.from_answer) continue;
      std::erase_if(*clause.phrase,
                    [](const TypedWord& token) { return token->does(job::number); });
    }
    return obey(last, false);
  }

  /// The rest of the line as the dictionary spells it, with `none` for a word that it lacks.
  Value next_words() {
    std::vector<Value> words;
    for (const TypedWord& token : rest_) {
      words.push_back(token.is_known() ? word(token->text) : Value());
    }
    return words.empty() ? Value() : turn_.scratch().list(words);
  }

  bool obey(const Sentence& sentence, bool ends_in_preposition) {
    Scratch& scratch = turn_.scratch();
    Command& command = turn_.command();
    std::array<Value, 2> lists;
    Value all;
    if (sentence.direction.is_known()) {
      command.action = bindings_.walking;
      command.noun = turn_.world().entity_named(sentence.direction->direction);
    } else {
      const auto found =
          SentenceResolver(bindings_, turn_, memory_, sentence).resolve(ends_in_preposition);
      if (!found) return false;
      for (std::size_t i = 0; i < found->pattern->slots.size(); ++i) {
        lists[i] = scratch.list(found->things[i]);
      }
      all = Value::flag(found->all);
    }
    memory_.set_sentence(Memory::last_sentence, sentence);
    const std::optional<TypedWords>& phrase = sentence.clauses[0].phrase;
    const bool opens_with_all = phrase && !phrase->empty() && phrase->front()->does(job::all);
    const Value next = rest_.empty() ? Value() : word(rest_.front().typed);
    if (exists(bindings_.next_words)) turn_.transaction().set(bindings_.next_words, next_words());
    const Value addressed =
        call(Hook::carry_out, {lists[0], lists[1], all, Value::flag(opens_with_all), next});
    if (exists(addressed.entity())) actor_ = addressed.entity();
    return true;
  }

  const Bindings& bindings_;
  const Lexicon& lexicon_;
  Turn& turn_;
  Memory memory_;
  EntityId actor_;
  ParseContext context_;
  TypedWords rest_;
  std::string unknown_word_;
};

class InfocomParser final : public Reader {
 public:
  InfocomParser(Syntax syntax, const World& world, const SourceLocation& place)
      : bindings_(std::move(syntax), world, place) {}

  void play_line(std::string_view line, Turn& turn) const override {
    SentencePlayer(bindings_, turn).play(line);
  }

  const Bindings& bindings() const { return bindings_; }

  bool knows(std::string_view word) const override {
    return bindings_.lexicon.token(bindings_.syntax.normalise(word)).is_known();
  }

  Vocabulary vocabulary() const override {
    Vocabulary words;
    for (const Entry& entry : bindings_.syntax.entries) {
      if (entry.verb != 0) words.verbs.push_back(entry.text);
      if (entry.noun || entry.adjective != 0) words.nouns.push_back(entry.text);
      if (!entry.direction.empty()) words.directions.push_back(entry.text);
      if (entry.preposition != 0) words.prepositions.push_back(entry.text);
    }
    return words;
  }

 private:
  Bindings bindings_;
};

}  // namespace

std::shared_ptr<const Reader> make_reader(Syntax syntax, const World& world,
                                          const SourceLocation& place) {
  return std::make_shared<const InfocomParser>(std::move(syntax), world, place);
}

const Bindings* bindings_of(const Reader& reader) {
  const auto* parser = dynamic_cast<const InfocomParser*>(&reader);
  return parser != nullptr ? &parser->bindings() : nullptr;
}

}  // namespace twinlamp::native::infocom_parser
