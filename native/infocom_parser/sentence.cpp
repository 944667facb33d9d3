#include "twinlamp/native/infocom_parser/sentence.hpp"

namespace twinlamp::native::infocom_parser {
namespace {

using Cause = ParseError::Cause;

class SentenceParser {
 public:
  SentenceParser(TypedWords tokens, const Lexicon& lexicon, ParseContext& context)
      : tokens_(std::move(tokens)),
        lexicon_(lexicon),
        context_(context),
        parsed_{Sentence(lexicon)} {}

  std::variant<ParsedSentence, ParseError> parse() {
    for (; at_ < tokens_.size() && !error_; ++at_) {
      if (!recognise()) break;
      if (ends_sentence()) return finish(at_ + 1);
      take_word();
    }
    if (error_) return *error_;
    context_.quoted = false;
    return finish(tokens_.size());
  }

 private:
  const Entry& word(std::size_t ahead = 0) const {
    return at_ + ahead < tokens_.size() ? *tokens_[at_ + ahead].entry : lexicon_.blank();
  }
  bool is_last() const { return at_ + 1 == tokens_.size(); }
  Sentence& sentence() { return parsed_.sentence; }
  bool has_verb() const { return parsed_.sentence.verb->verb != 0; }
  bool verb_is(unsigned job) const {
    return lexicon_.is_verb_for(parsed_.sentence.verb->verb, job);
  }
  void fail(Cause cause) { error_ = {cause, at_}; }

  bool recognise() {
    TypedWord& token = tokens_[at_];
    if (token.is_known()) return true;
    const auto number = Lexicon::number_in(token.typed);
    if (number) token = lexicon_.token_for(job::number);
    parsed_.number = number.value_or(0);
    if (!token.is_known()) fail(Cause::unknown_word);
    return token.is_known();
  }

  /// By the time it gets here, the comma of "robot, go north" has been made a THEN. A THEN with no
  /// verb before it makes the sentence TELL ROBOT, and what follows is read as if it were quoted.
  bool ends_sentence() {
    bool opens_quote = word().does(job::quote) || (word().does(job::to) && verb_is(job::tell));
    if (word().does(job::then) && !has_verb() && !context_.quoted &&
        (context_.is_early || !is_last())) {
      if (at_ == 0 && !context_.is_early) return false;
      sentence().verb = lexicon_.token_for(job::tell);
      parsed_.verb_implied = opens_quote = true;
    }
    if (opens_quote) context_.quoted = !context_.quoted;
    return opens_quote || word().does(job::ends);
  }

  void take_word() {
    if (is_lone_direction()) {
      sentence().direction = tokens_[at_];
      if (word(1).does(job::joins)) tokens_[at_ + 1] = lexicon_.token_for(job::then);
      if (tokens_.size() <= 2) at_ = tokens_.size();
    } else if (word().verb != 0 && !has_verb()) {
      sentence().verb = tokens_[at_];
    } else if (word().preposition != 0 || word().does(job::all | job::one) ||
               word().adjective != 0 || word().noun) {
      open_clause();
    } else if (word().does(job::of) && !context_.is_early) {
      if (!expects_of_ || word(1).does(job::ends)) fail(Cause::misused_word);
      expects_of_ = false;
    } else if (!word().filler) {
      const bool is_order = verb_is(job::tell) && word().verb != 0 && !context_.ordering;
      fail(is_order ? Cause::order_without_comma : Cause::misused_word);
    }
  }

  /// Most directions are prepositions or adjectives too, and are those unless they stand alone.
  bool is_lone_direction() const {
    if (word().direction.empty() || (has_verb() && !verb_is(job::go))) return false;
    return tokens_.size() == (has_verb() ? 2U : 1U) || word(1).does(job::ends | job::quote) ||
           (tokens_.size() > 2 && word(1).does(job::joins));
  }

  void open_clause() {
    const int preposition = word().preposition;
    if ((context_.is_early || at_ + 2 < tokens_.size()) && word(1).does(job::of) &&
        preposition == 0 && !word().does(job::all | job::one)) {
      expects_of_ = true;  // In "pair of candles", only the candles count.
    } else if (preposition != 0 && (is_last() || word(1).does(job::ends))) {
      // "Turn lamp on" is "turn on lamp".
      parsed_.ends_in_preposition = !context_.is_early;
      if (sentence().clause_count < 2) sentence().clauses[0].preposition = preposition;
    } else if (sentence().clause_count == 2) {
      fail(Cause::too_many_clauses);
    } else {
      Clause& clause = sentence().clauses[sentence().clause_count++];
      if (preposition != 0) {
        clause.preposition = preposition;
        ++at_;
      }
      const std::size_t start = at_ + (word().does(job::article) ? 1 : 0);
      const std::size_t end = end_of_phrase();
      if (error_) return;
      clause.phrase.emplace(tokens_.begin() + std::min(start, end), tokens_.begin() + end);
      if (sentence().clause_count == 1) first_clause_end_ = end;
      at_ = end - 1;
    }
  }

  std::size_t end_of_phrase() {
    bool listing = false;
    for (const std::size_t start = at_; at_ < tokens_.size() && recognise(); ++at_) {
      if (word().does(job::joins)) {
        listing = true;
      } else if (word().does(job::all | job::one)) {
        if (word(1).does(job::of)) ++at_;
      } else if (word().does(job::ends) || (word().preposition != 0 && has_verb() && at_ > start)) {
        return at_;
      } else if (word().noun) {
        if (word(1).does(job::of) || (word().adjective != 0 && word(1).noun)) continue;
        if (!listing && !word(1).does(job::except | job::joins)) return at_ + 1;
        listing = false;
      } else if ((has_verb() || context_.answering) && (word().adjective != 0 || word().filler)) {
        continue;
      } else if (listing && (word().verb != 0 || !word().direction.empty())) {
        tokens_[--at_] = lexicon_.token_for(job::then);  // What seemed a list is a new command.
        return at_;
      } else if (word().preposition == 0) {
        fail(Cause::misused_word);
        break;
      }
    }
    return at_;
  }

  ParsedSentence finish(std::size_t end) {
    parsed_.rest.assign(tokens_.begin() + end, tokens_.end());
    tokens_.resize(first_clause_end_.value_or(1));
    parsed_.words = std::move(tokens_);
    return std::move(parsed_);
  }

  TypedWords tokens_;
  const Lexicon& lexicon_;
  ParseContext& context_;
  ParsedSentence parsed_;
  std::size_t at_ = 0;
  std::optional<std::size_t> first_clause_end_;
  bool expects_of_ = false;
  std::optional<ParseError> error_;
};

}  // namespace

std::variant<ParsedSentence, ParseError> parse_sentence(TypedWords tokens, const Lexicon& lexicon,
                                                        ParseContext& context) {
  return SentenceParser(std::move(tokens), lexicon, context).parse();
}

}  // namespace twinlamp::native::infocom_parser
