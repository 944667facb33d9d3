// Compiles texts: prose with placeholders, and the ways of varying it.
#include <utility>

#include <fmt/core.h>

#include "twinlamp/native/compiler/coder.hpp"
#include "twinlamp/native/compiler/emphasis.hpp"

namespace twinlamp::native {
namespace {

// Above any address in a story file, which a borrowed passage may have for its id.
constexpr std::uint32_t first_own_passage = 1U << 24;

// Where the choices of a placeholder start, or else its end. A colon in quotes is part of a word.
std::size_t colon_in(std::string_view source) {
  std::size_t at = source.find_first_of(":'\"");
  while (at != source.npos && source[at] != ':') {
    at = source.find(source[at], at + 1);
    if (at != source.npos) at = source.find_first_of(":'\"", at + 1);
  }
  return std::min(at, source.size());
}

// Whether there is anything to translate: a word outside the placeholders, or one in quotes that a
// conditional expression chooses.
bool has_words_in(std::string_view text) {
  return std::ranges::any_of(text,
                             [depth = 0](unsigned char byte) mutable {
                               depth += (byte == '{') - (byte == '}');
                               return depth == 0 && byte >= 'A' && byte != '}';
                             }) ||
         (text.find(" if ") != text.npos && text.find_first_of("'\"") != text.npos);
}

}  // namespace

Code Coder::text(const Node& node) {
  stand_at(node.place);
  if (node.is_blank()) return block({});
  if (node.is_scalar()) return prose(node);
  if (!node.is_mapping() || node.items.empty() || !has_key(text_keys, node.items[0].key)) {
    return steps(node);
  }
  const Node& form = node.items[0];
  const Node* id = form.key == "verbatim" ? node.find("passage") : nullptr;
  for (const Node& entry : node.items) {
    if (&entry == &form || &entry == id) continue;
    mistakes_.add(entry.key_place(), fmt::format("\"{}\" stands alone in a text", form.key));
  }
  if (form.key == "formula") return emit(Op::print, {expression(form)});
  if (form.key != "verbatim") return varying(form);
  mistakes_.expect(form, Node::Shape::scalar);
  const std::string words = compilation_.translated("", form);
  const Code code = passage(form, words, {literal(words)});
  if (id) world_.passages.back().id = id->number().value_or(0);
  return code;
}

Code Coder::varying(const Node& choices) {
  std::vector<Code> texts;
  for (const Node& choice : choices.each()) texts.push_back(text(choice));
  if (texts.empty()) mistakes_.add(choices.place, "there is nothing to choose from");
  if (choices.key == "random") return emit(Op::pick, texts);

  // A save of version 1 knows the cells by these names.
  const std::string name =
      compilation_.unique_name(fmt::format("{}, {} of {}", name_, choices.key, texts.size()));
  const Cell used = compilation_.add_variable({name, Variable::Purpose::variety}, Value::number(0));
  const Op op = choices.key == "cycle"      ? Op::cycle
                : choices.key == "sequence" ? Op::sequence
                                            : Op::shuffle;
  for (std::int32_t i = 0; op == Op::shuffle && i < std::ssize(texts); ++i) {
    compilation_.add_variable({fmt::format("{}, {}", name, i), Variable::Purpose::variety},
                              Value::number(i));
  }
  Fingerprint fingerprint = fingerprint_of(choices, setting_);
  fingerprint.outline = static_cast<std::uint32_t>(stable_hash(choices.key, texts.size()));
  add_unnamed_part(world_, setting_,
                   {.kind = UnnamedPart::Kind::varying_text,
                    .fingerprint = fingerprint,
                    .index = static_cast<std::int32_t>(used),
                    .cells = static_cast<std::int32_t>(world_.initial.size() - index_of(used))});
  return emit(op, number_of(used), texts);
}

Code Coder::literal(std::string text) {
  world_.literals.push_back(std::move(text));
  return emit(Op::literal, number_of(world_.literals.size() - 1));
}

Code Coder::passage(const Node& node, const std::string& text, const std::vector<Code>& pieces) {
  const auto id = static_cast<std::uint32_t>(first_own_passage + world_.passages.size());
  world_.passages.push_back({id, text, node.layer.stock});
  return emit(Op::passage, number_of(world_.passages.size() - 1), pieces);
}

Code Coder::switch_type(std::string_view function, bool on) {
  const std::string_view name = compilation_.stock_names.of_library(NameSort::routine, function);
  const Callable& builtin = *lookup(compilation_.callables, name);
  return emit(builtin.op, builtin.operand, {constant(Value::flag(on))});
}

Code Coder::prose(const Node& node) {
  // What has no words of its own is neither translated nor counted as a passage.
  const bool has_words = has_words_in(node.text);
  const std::string source = has_words ? compilation_.translated("", node) : node.text;
  std::vector<EmphasisMark> marks;
  if (compilation_.allows_emphasis(node)) marks = emphasis_in(source);
  auto mark = marks.begin();
  std::vector<Code> pieces;
  std::string plain;
  const auto add_piece = [&](const Code& piece) {
    if (!plain.empty()) pieces.push_back(literal(std::exchange(plain, "")));
    pieces.push_back(piece);
  };
  for (std::size_t at = 0; at < source.size(); ++at) {
    const char next = source[at];
    if (mark != marks.end() && mark->offset == at) {
      using enum EmphasisMark::Kind;
      // A passage is made of texts, so the call is wrapped as one that prints nothing.
      if (mark->kind != escape) {
        add_piece(
            emit(Op::print, {switch_type(mark->kind == bold ? "bold" : "italic", mark->opens)}));
      }
      at += (mark++)->length() - 1;
    } else if (next != '{' && next != '}') {
      plain += next;
    } else if (source[at + 1] == next) {
      plain += source[++at];
    } else if (const std::size_t end = source.find('}', at + 1);
               next == '{' && end != source.npos) {
      if (source[at + 1] == '~') {
        plain += retold(node, source.substr(at + 2, end - at - 2), at + 2);
      } else {
        add_piece(placeholder(node, source.substr(at + 1, end - at - 1), at + 1));
      }
      at = end;
    } else {
      mistakes_.add(node.place_of(at), fmt::format("a lone {0}; write {0}{0} to print one", next));
      return {};
    }
  }
  if (!plain.empty()) pieces.push_back(literal(std::move(plain)));
  return has_words ? passage(node, source, pieces) : emit(Op::block, pieces);
}

std::string Coder::retold(const Node& node, std::string_view word, std::size_t offset) {
  const std::optional<std::string> found = compilation_.narration.in_tense(word);
  if (!found && !node.layer.stock) {
    mistakes_.add(
        node.place_of(offset),
        fmt::format(R"(the past of "{0:.40}" is not known; write {{~{0:.40}/PAST}})", word));
  }
  return found.value_or(std::string(word));
}

Code Coder::placeholder(const Node& node, std::string source, std::size_t offset) {
  const bool capital = !source.empty() && source[0] >= 'A' && source[0] <= 'Z';
  if (capital) source[0] += 'a' - 'A';
  const std::size_t colon = colon_in(source);
  const std::string_view subject = std::string_view(source).substr(0, colon);
  std::vector children{ExpressionReader(*this, node, subject, offset).placeholder(capital)};
  std::vector<std::string> choices;
  for (std::size_t start = colon; start < source.size();) {
    const std::size_t end = std::min(source.find('|', start + 1), source.size());
    choices.push_back(source.substr(start + 1, end - start - 1));
    start = end;
  }
  // An author's own prose is already in the tense that it should be, and may be speech.
  if (const Narration& narration = compilation_.narration; narration.is_set()) {
    choices = narration.conjugated(choices, node.layer.stock || is_message_).value_or(choices);
  }
  for (std::string& choice : choices) children.push_back(literal(std::move(choice)));
  const Code code = emit(children.size() == 1 ? Op::print : Op::agree, children);
  return capital ? emit(Op::capital, {code}) : code;
}

}  // namespace twinlamp::native
