#include "twinlamp/native/infocom_parser/infocom_parser.hpp"

#include <array>
#include <utility>

#include "twinlamp/native/infocom_parser/resolver.hpp"

namespace twinlamp::native::infocom_parser {
namespace {

/// Plays one line. Each sentence is read only when the one before it has been carried out.
class LinePlayer {
 public:
  LinePlayer(const Bindings& bindings, Turn& turn)
      : bindings_(bindings),
        lexicon_(bindings.lexicon),
        turn_(turn),
        notes_(turn.memory(), lexicon_),
        actor_(turn.world().player) {}

  void play(std::string_view line) {
    rest_ = lexicon_.split(bindings_.syntax.normalise(line));
    for (bool chained = false; !chained || (!rest_.empty() && !turn_.interrupted());
         chained = true) {
      if (!context_.quoted) actor_ = turn_.world().player;
      turn_.command() = {.actor = actor_};
      call(Hook::begin_sentence, {Value::flag(chained)});
      if (!play_sentence(std::exchange(rest_, {}))) {
        notes_[Notes::last_sentence].clear();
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

  bool play_sentence(Tokens tokens) {
    if (tokens.empty()) return fail(Hook::empty_line);
    if (tokens.front()->does(job::oops) && !correct(tokens)) return false;
    if (tokens.front()->does(job::again)) return repeat(tokens);

    notes_[Notes::last_words] = spelling_of(tokens);
    notes_[Notes::last_actor] = turn_.world()[actor_].id;
    context_.answering = notes_.has_question();
    context_.ordering = actor_ != turn_.world().player;
    auto outcome = cut_sentence(tokens, lexicon_, context_);
    if (const auto* bad = std::get_if<BadSentence>(&outcome)) return complain(*bad, tokens);

    Cut& cut = std::get<Cut>(outcome);
    if (exists(bindings_.typed_number))
      turn_.transaction().set(bindings_.typed_number, Value::number(cut.number));
    notes_[Notes::unknown_at].clear();
    rest_ = std::move(cut.rest);
    if (context_.answering && !cut.sentence.direction.is_known()) {
      if (auto whole = answer(notes_.question(), cut)) cut.sentence = std::move(*whole);
    }
    notes_.drop_question();
    return obey(cut.sentence, cut.ends_in_preposition);
  }

  bool complain(const BadSentence& bad, const Tokens& tokens) {
    using Fault = BadSentence::Fault;
    if (bad.fault == Fault::too_many_clauses) return fail(Hook::too_many_clauses);
    if (bad.fault == Fault::order_without_comma) return fail(Hook::order_without_comma);
    notes_.drop_question();
    const std::string& typed = tokens[bad.position].typed;
    if (bad.fault == Fault::misused_word) return fail(Hook::misused_word, {word(typed)});
    notes_[Notes::unknown_at] = std::to_string(bad.position);
    unknown_word_ = typed;
    return fail(Hook::unknown_word, {word(typed)});
  }

  /// OOPS and AGAIN speak to whoever the last sentence did.
  void resume_last_actor() {
    const EntityId last = turn_.world().entity_named(notes_[Notes::last_actor]);
    if (exists(last)) turn_.command().actor = actor_ = last;
  }

  /// Makes "oops word" into the last sentence, with that word for the one that was not known.
  bool correct(Tokens& tokens) {
    const std::size_t at = tokens.size() > 1 && tokens[1]->does(job::stop | job::comma) ? 2 : 1;
    if (at == tokens.size()) return fail(Hook::oops_alone);
    Tokens last = lexicon_.split(notes_[Notes::last_words]);
    const std::size_t position = notes_.number(Notes::unknown_at);
    if (notes_[Notes::unknown_at].empty() || position >= last.size()) {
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

  bool repeat(const Tokens& tokens) {
    if (notes_[Notes::last_words].empty()) return fail(Hook::again_first);
    if (notes_.has_question()) return fail(Hook::again_fragment);
    if (notes_[Notes::last_sentence].empty()) return fail(Hook::again_mistake);
    if (tokens.size() > 1) {
      if (!tokens[1]->does(job::ends | job::joins)) return fail(Hook::again_muddled);
      rest_.assign(tokens.begin() + 2, tokens.end());
    }
    resume_last_actor();
    Sentence last = notes_.sentence(Notes::last_sentence);
    // Digits become a noun only as they are cut from a line, so they are lost in repeating it.
    for (Clause& clause : last.clauses) {
      if (!clause.phrase || last.pieced) continue;
      std::erase_if(*clause.phrase, [](const Token& token) { return token->does(job::number); });
    }
    return obey(last, false);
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
      const auto found = Resolver(bindings_, turn_, notes_, sentence).resolve(ends_in_preposition);
      if (!found) return false;
      for (std::size_t i = 0; i < found->pattern->slots.size(); ++i) {
        lists[i] = scratch.list(found->things[i]);
      }
      all = Value::flag(found->all);
    }
    notes_.set_sentence(Notes::last_sentence, sentence);
    const std::optional<Tokens>& phrase = sentence.clauses[0].phrase;
    const bool opens_with_all = phrase && !phrase->empty() && phrase->front()->does(job::all);
    const Value next = rest_.empty() ? Value() : word(rest_.front().typed);
    const Value addressed =
        call(Hook::carry_out, {lists[0], lists[1], all, Value::flag(opens_with_all), next});
    if (exists(addressed.entity())) actor_ = addressed.entity();
    return true;
  }

  const Bindings& bindings_;
  const Lexicon& lexicon_;
  Turn& turn_;
  Notes notes_;
  EntityId actor_;
  CutContext context_;
  Tokens rest_;
  std::string unknown_word_;
};

class InfocomParser final : public Reader {
 public:
  InfocomParser(Syntax syntax, const World& world, const SourceLocation& place)
      : bindings_(std::move(syntax), world, place) {}

  void play_line(std::string_view line, Turn& turn) const override {
    LinePlayer(bindings_, turn).play(line);
  }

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

}  // namespace twinlamp::native::infocom_parser
