#include "twinlamp/zmachine/inspect/grammar.hpp"

#include <algorithm>
#include <array>
#include <map>

#include <fmt/core.h>

namespace twinlamp::zmachine {
namespace {

constexpr Address low_memory = 0x10000;
/// Infocom numbers them downwards from 255.
constexpr int lowest_preposition = 0xC0;

/// Every form has a table of addresses, one for each verb, and there a count and that many lines.
/// They differ in the lines, so each form has a reader, which fails on bytes of any other.
class GrammarReader {
 public:
  GrammarReader(const StoryView& view, const WordList& words)
      : memory_(view.memory()), words_(words) {
    for (const WordRecord& entry : words.all()) {
      if (entry.verb) verbs_[*entry.verb].push_back(&entry);
      if (entry.preposition) prepositions_.emplace(*entry.preposition, &entry);
    }
  }

  std::vector<VerbRecord> read() {
    const Address usual = memory_.dynamic_size();
    if (words_.dialect() == Dialect::inform) {
      auto verbs = read_table(usual, &GrammarReader::inform_line);
      return verbs.empty() ? read_table(usual, &GrammarReader::early_inform_line) : verbs;
    }
    if (!words_.all().empty() && words_.all().front().data.size() == 2) {
      read_table_of_prepositions();
    } else {
      prefer_listed_prepositions();
    }
    // Infocom put the table at the start of static memory. ZILF puts it anywhere.
    for (Address offset = 0; offset < low_memory; ++offset) {
      for (const LineReader form : {&GrammarReader::infocom_line, &GrammarReader::compact_line}) {
        auto verbs = read_table((usual + offset) % low_memory, form);
        if (!verbs.empty()) return verbs;
      }
    }
    return {};
  }

 private:
  using LineReader = bool (GrammarReader::*)(GrammarLine&);

  std::vector<VerbRecord> read_table(Address table, LineReader read_line) {
    std::vector<VerbRecord> verbs;
    int lines = 0;
    int lost_lines = 0;
    for (const auto& [number, synonyms] : verbs_) {
      at_ = memory_.word(table + 2 * number);
      const int count = next_byte();
      if (at_ < header::size || (count == 0 && words_.dialect() == Dialect::infocom)) return {};
      VerbRecord verb{.number = number};
      for (int i = 0; i < count; ++i) {
        lacks_word_ = false;
        if (!(this->*read_line)(verb.lines.emplace_back())) return {};
        if (lacks_word_) verb.lines.pop_back();
        (lacks_word_ ? lost_lines : lines) += 1;
      }
      verb.words = synonyms;
      verbs.push_back(std::move(verb));
    }
    constexpr int lines_for_each_lost = 10;
    if (lost_lines * lines_for_each_lost > lines) return {};
    return verbs;
  }

  /// Infocom lists the one word of each preposition that the parser prints: a count, and then an
  /// address and a number for each.
  void prefer_listed_prepositions() {
    const auto listed = [&](Address entry) {
      const WordRecord* found = words_.at(memory_.word(entry));
      return found != nullptr && found->preposition == memory_.word(entry + 2) ? found : nullptr;
    };
    constexpr std::size_t most_lost = 4;
    for (Address at = header::size; at < low_memory; ++at) {
      const std::size_t count = memory_.word(at);
      if (count < prepositions_.size() || count > prepositions_.size() + most_lost) continue;
      std::map<int, const WordRecord*> table;
      for (Address entry = at + 2; entry < at + 2 + 4 * count; entry += 4) {
        if (const WordRecord* found = listed(entry)) table[*found->preposition] = found;
      }
      if (2 * table.size() <= count || words_.at(memory_.word(at + 2)) == nullptr) continue;
      table.merge(prepositions_);
      prepositions_ = std::move(table);
      return;
    }
  }

  /// Where a word has room for only one number, a table gives every preposition's: a count, and
  /// then an address and a byte for each.
  void read_table_of_prepositions() {
    constexpr Address fewest = 8;
    const auto is_entry = [&](Address entry) {
      return words_.at(memory_.word(entry)) != nullptr &&
             memory_.byte(entry + 2) >= lowest_preposition;
    };
    for (Address at = header::size; at < low_memory; ++at) {
      Address count = 0;
      while (count < memory_.word(at) && is_entry(at + 2 + 3 * count)) ++count;
      if (count < fewest || count != memory_.word(at)) continue;
      prepositions_.clear();
      for (Address entry = at + 2; count-- > 0; entry += 3)
        prepositions_.emplace(memory_.byte(entry + 2), words_.at(memory_.word(entry)));
      return;
    }
  }

  bool add_preposition(GrammarLine& line, int number) const {
    const auto found = prepositions_.find(number);
    if (found != prepositions_.end()) line.tokens.push_back({.words = {found->second}});
    return found != prepositions_.end();
  }

  bool add_infocom_slot(GrammarLine& line, int preposition, Byte attribute, Byte bits) {
    if (preposition != 0 && preposition < lowest_preposition) return false;
    // A preposition that was later made a synonym of another keeps its lines, which nobody can
    // type.
    if (preposition != 0 && !add_preposition(line, preposition)) lacks_word_ = true;
    line.tokens.push_back({.kind = "noun", .slot_bits = bits});
    if (attribute != 0) line.tokens.back().attribute = attribute;
    constexpr int most_attributes = 48;
    return attribute < most_attributes;
  }

  /// The count of slots, then pairs of prepositions, attributes and slot bits, then the action.
  bool infocom_line(GrammarLine& line) {
    std::array<Byte, 8> bytes{};
    for (Byte& each : bytes) each = next_byte();
    const int slots = bytes[0];
    line.action = bytes[7];
    for (int i = 0; i < 2; ++i) {
      if (i >= slots ? bytes[1 + i] != 0 || bytes[3 + i] != 0
                     : !add_infocom_slot(line, bytes[1 + i], bytes[3 + i], bytes[5 + i])) {
        return false;
      }
    }
    return slots <= 2;
  }

  /// Later games leave out the slots that a line lacks, and keep six bits of each preposition.
  bool compact_line(GrammarLine& line) {
    const Byte first = next_byte();
    const int slots = first >> 6;
    line.action = next_byte();
    for (int i = 0; i < slots; ++i) {
      const int low_bits = (i == 0 ? first : next_byte()) & 0x3F;
      const Byte attribute = next_byte();
      if (!add_infocom_slot(line, low_bits == 0 ? 0 : low_bits | lowest_preposition, attribute,
                            next_byte())) {
        return false;
      }
    }
    return slots <= 2 && (slots > 0 || first == 0);
  }

  static bool add_inform_slot(GrammarLine& line, std::size_t number) {
    constexpr std::array kinds{"noun",        "held",     "multi",   "multiheld", "multiexcept",
                               "multiinside", "creature", "special", "number",    "topic"};
    if (number < kinds.size()) line.tokens.push_back({.kind = kinds[number]});
    return number < kinds.size();
  }

  /// The action, then tokens of a type and a value (Inform Technical Manual, section 8.6).
  bool inform_line(GrammarLine& line) {
    enum Type { elementary = 1, preposition, filter, attribute, scope, parser, end = 15 };
    constexpr Word action_bits = 0x3FF;
    constexpr Byte continues_choice = 0x10;
    constexpr std::size_t most_tokens = 32;
    const Word action = next_word();
    line.action = action & action_bits;
    line.reversed = action > action_bits;
    for (Byte type = next_byte(); type != end; type = next_byte()) {
      const Word value = next_word();
      const auto add_routine = [&](std::string_view role) {
        const Address routine = memory_.story().routine_address(value);
        line.tokens.push_back({.kind = fmt::format("{} routine ${:05X}", role, routine)});
      };
      switch (type & 0x0F) {
        case elementary:
          if (!add_inform_slot(line, value)) return false;
          break;
        case preposition:
          if (words_.at(value) == nullptr) return false;
          if ((type & continues_choice) == 0 || line.tokens.empty()) line.tokens.emplace_back();
          line.tokens.back().words.push_back(words_.at(value));
          break;
        case attribute: line.tokens.push_back({.kind = "noun", .attribute = value}); break;
        case filter: add_routine("filter"); break;
        case scope: add_routine("scope"); break;
        case parser: add_routine("parsing"); break;
        default: return false;
      }
      if (line.tokens.size() > most_tokens) return false;
    }
    return true;
  }

  /// The count of slots, six tokens of a byte each, and the action.
  bool early_inform_line(GrammarLine& line) {
    enum Range { filters = 16, parsers = 48, scopes = 80, attributes = 128, prepositions = 180 };
    int slots = next_byte();
    for (int i = 0; i < 6; ++i) {
      const Byte token = next_byte();
      if (token >= prepositions) {
        if (!add_preposition(line, token)) return false;
      } else if (slots-- <= 0) {
        if (token != 0) return false;
      } else if (token >= attributes) {
        line.tokens.push_back({.kind = "noun", .attribute = token - attributes});
      } else if (token >= filters) {
        const char* role = token >= scopes ? "scope" : token >= parsers ? "parsing" : "filter";
        line.tokens.push_back({.kind = fmt::format("{} routine", role)});
      } else if (!add_inform_slot(line, token)) {
        return false;
      }
    }
    line.action = next_byte();
    return slots <= 0;
  }

  Byte next_byte() { return memory_.byte(at_++); }
  Word next_word() { return memory_.word((at_ += 2) - 2); }

  const Memory& memory_;
  const WordList& words_;
  std::map<int, std::vector<const WordRecord*>> verbs_;
  std::map<int, const WordRecord*> prepositions_;
  Address at_ = 0;
  bool lacks_word_ = false;  ///< The line in hand has a preposition that the dictionary lacks.
};

std::string describe(const GrammarToken& token) {
  constexpr std::array<std::pair<Byte, const char*>, 7> bit_names{{
      {slot::held, "held"},
      {slot::inside_held, "inside held"},
      {slot::in_room, "in room"},
      {slot::inside_room, "inside room"},
      {slot::take, "take"},
      {slot::many, "many"},
      {slot::must_have, "must have"},
  }};
  std::string text = token.kind;
  for (const WordRecord* entry : token.words) text += (text.empty() ? "" : "/") + entry->text;
  std::string notes = token.attribute ? fmt::format(", attribute {}", *token.attribute) : "";
  for (const auto& [bit, name] : bit_names) {
    if ((token.slot_bits & bit) != 0) notes += fmt::format(", {}", name);
  }
  return notes.empty() ? text : fmt::format("{}({})", text, notes.substr(2));
}

}  // namespace

std::vector<VerbRecord> read_grammar(const StoryView& view, const WordList& words) {
  return GrammarReader(view, words).read();
}

std::string describe(const GrammarLine& line) {
  std::string text;
  for (const GrammarToken& token : line.tokens) text += (text.empty() ? "" : " ") + describe(token);
  return text;
}

}  // namespace twinlamp::zmachine
