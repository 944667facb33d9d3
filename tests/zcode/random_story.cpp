// A story always stops because a routine calls only later ones, a random branch goes only forwards,
// and nothing else sets the variables that count loops.
//
// Code is written as assembly with blanks in it, such as "add $v $v -> $r". See `fill_blank`.
#include "zcode/random_story.hpp"

#include <algorithm>
#include <array>
#include <initializer_list>
#include <random>
#include <string_view>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include "zcode/assembler.hpp"

namespace twinlamp::testing {
namespace {

constexpr int rounds = 14;  ///< How often the first routine is called. g100 counts them, from 0.
constexpr int routine_count = 3;
constexpr int object_count = 4;
constexpr int property_table_size = 0x20;
constexpr int abbreviated_text = Assembler::abbreviations + 0xC0;
constexpr int table = Assembler::free_memory;
constexpr int sentence = table + 0x100;  ///< A string that uses the abbreviation.
constexpr int dynamic_routine = table + 0x110;

// clang-format off
/// One is chosen only if the story's version has its first opcode.
constexpr std::array simple_statements{
    "add $v $v -> $r;", "sub $v $v -> $r;", "mul $v $v -> $r;", "or $v $v -> $r;",
    "and $v $v -> $r;", "not $v -> $r;", "log_shift $v $s -> $r;", "art_shift $v $s -> $r;",
    "div $v $z -> $r;", "mod $v $z -> $r;", "or $v 1 -> $a; div $v $a -> $r; mod $v $a -> $r;",
    "jz $v $?;", "je $v $v $?;", "je $v $v $v $?;", "je $v $v $v $v $?;", "je $v $k $k $k $?;",
    "jl $v $v $?;", "jg $v $v $?;", "jl $v $k $?;", "jg $k $v $?;", "test $v $v $?;",
    "inc_chk &$m $v $?;", "dec_chk &$m $v $?;", "check_arg_count $s $?;", "jump $l;",
    "inc &$m;", "dec &$m;", "store &$m $v;", "load &$m -> $r;", "push $v;", "pull &$m; push $v;",
    "pop; push $v;", "store &$a &$b; inc $a;", "print_num $v;",
    "loadw $v $v -> $r;", "loadb $v $v -> $r;", "loadw $t $i -> $r;", "loadb $t $i -> $r;",
    "storew $t $i $v;", "storeb $t $i $v;", "and $v 7 -> sp; storew $t sp $v;",
    "store &$a $t; and $v 7 -> $b; storeb $a $b $v; loadw $a $b -> $r;",
    "jin $o $o $?;", "get_parent $o -> $r;", "get_sibling $o -> $r $?;", "get_child $o -> $r $?;",
    "test_attr $o $f $?;", "set_attr $o $f;", "clear_attr $o $f;", "insert_obj $o $o;",
    "get_prop $o $p -> $r;", "get_prop_addr $o $p -> $r;", "put_prop $o $p $v;",
    "get_prop_addr $o $p -> sp; get_prop_len sp -> $r;", "get_next_prop $o $p -> $r;",
    "scan_table $v $t 4 -> $r $?;", "scan_table $v $t 4 -> $r ?~rtrue;",
    "jl $v $v ?~$u; ret $v; .$u;", "jz $v ?~$u; push $v; ret_popped; .$u;",
    "je $v $k ?~$u; rtrue; .$u;", "je $v $k ?~$u; rfalse; .$u;",
    "je $v $k ?~$u; push 2; jump sp; .$u;",
    "catch -> $a; call @thrower $v $a -> $r; print_num 1;"};

constexpr std::array calls{
    "call $@ -> $r;", "call $@ $v -> $r;", "call $@ $v $v -> $r;", "call $@ $v $v $v -> $r;",
    "call_1s $@ -> $r;", "call_2s $@ $v -> $r;", "call_vs2 $@ $v $v $v $v $v -> $r;",
    "call_1n $@;", "call_2n $@ $v;", "call_vn $@ $v $v;", "call_vn2 $@ $v $v $v $v $v $v $v;",
    "push $@; call sp $v -> $r;", "store &$a $@; call $a $v $v -> $r;",
    "push $@; store &$a $v; call sp -> $r;"};

/// What compilers often write, and so what a processor is likeliest to treat specially.
constexpr std::array idioms{
    // Copying a table.
    "store &$c 4; .$u; loadb $a $c -> sp; storeb $b $c sp; dec_chk &$c 0 ?~$u;",
    ".$u; loadb $a $c -> sp; storeb $b $c sp; add $b 1 -> $b; inc_chk &$c $d ?~$u;",
    ".$u; loadb $a $c -> sp; storeb $b $c sp; mul $c 2 -> sp; add sp 1 -> $c; jl $c 8 ?$u;",
    ".$u; loadw $a $c -> sp; storew $b $c sp; inc_chk &$c $d ?~$u;",
    ".$u; loadw $a $c -> sp; storew $b $c sp; mul $c 2 -> sp; add sp 1 -> $c; jl $c 8 ?$u;",
    ".$u; mul $c 2 -> sp; add sp 1 -> $c; loadb $a $c -> sp; storeb $b $c sp; jl $c 7 ?$u;",
    "store &g20 $a; .$u; inc_chk &$c 4 ?$l; loadw g20 $c -> sp; storew g20 $c sp;"
    "storew g20 $c $k; jump $u;",
    // Searching one.
    ".$u; loadw $a $c -> sp; je sp $b ?$l; inc &$c; jl $c $d ?$u;",
    "storeb $a 0 $i; .$u; mul $c 2 -> $b; loadb $a 0 -> sp; jl $c sp ?~$l; inc &$c; jl $c 5 ?$u;",
    "store &$b -30000; .$u; jg $c 4 ?$l; add $c 1 -> sp; loadw $t sp -> sp; jl $b sp ?~$l; inc &$c;"
    "jump $u;",
    "store &g20 $i; .$u; jg $c 5 ?$l; jl g20 $c ?$l; inc &$c; jl $c 5 ?$u;",
    // Reading a property.
    "store &$a $o; nop; store &g1 $a; get_prop_addr g1 $p -> g2; store &$b g2; jz $b $?;",
    "store &$a $o; jz $a ?$l; get_prop_addr $a $p -> sp; jz sp $?;",
    // Chains of tests.
    "and $a $k -> $a; and $b $k -> $b; jl $a $b ?$l; ret $k;",
    "je $a $b ?$l; je $a $k ?$l; jl $b 9 ?$l; jg $c 9 ?$l;",
    "je $a $k ?$l; jl $b 9 ?$l; jg $d $k $?;",
    "je g1 $k ?$l; je g2 $k ?$l; je g1 $k ?$l; jg g3 $k $?;"};
// clang-format on

class RandomStory {
 public:
  explicit RandomStory(unsigned seed)
      : random_(seed), version_(std::array{3, 4, 5, 8}[seed % 4]), story_(version_) {
    write_data();
    const bool faults = below(2) == 0;
    const std::string fault = faults ? faulty_statement() : "";
    story_.add(
        fmt::format(".round; call @r0 g100 g1 -> sp; print_num sp;"
                    "inc_chk &g100 {} ?~round; {};",
                    rounds - 1, faults ? "rtrue" : "quit"));
    for (routine_ = 0; routine_ < routine_count; ++routine_) {
      story_.add(fill(fmt::format("routine r{} $k $k $k $k 0 0;", routine_)));
      story_.add(block(14, 0, routine_ == 0 ? fault : ""));
      story_.add("print_num l1; print_num l2; print_num l3; ret l4;");
    }
    story_.add(
        fill("routine leaf $k; mul l1 $k -> sp; add sp g1 -> sp; ret_popped;"
             "routine sign 0; jl l1 0 ?negative; rtrue; .negative; rfalse;"
             "routine endless; call @endless -> sp;"));
    if (version_ >= 5) story_.add("routine thrower 0 0; jg l1 -1 ?rtrue; throw l1 l2;");
  }

  std::string bytes() && { return std::move(story_).finish(); }

 private:
  int below(int count) { return static_cast<int>(random_() % count); }
  template <class Value>
  Value one_of(std::initializer_list<Value> choices) {
    return choices.begin()[random_() % choices.size()];
  }
  std::string number(std::initializer_list<int> choices) { return std::to_string(one_of(choices)); }
  std::string new_label() { return fmt::format("at{}", ++label_count_); }

  bool has_small_objects() const { return version_ <= 3; }
  /// Where an object's entry holds the address of its properties.
  int property_pointer(int object) const {
    return Assembler::objects + (has_small_objects() ? 60 + 9 * object : 124 + 14 * object);
  }
  int property_tables() const { return property_pointer(object_count) + 2; }
  int size_byte(int property, int length) const {
    return (length - 1) << (has_small_objects() ? 5 : 6) | property;
  }

  void write_data() {
    for (int property = 0; property < 8; ++property)
      story_.set_word(Assembler::objects + 2 * property, below(100));
    for (int object = 1; object <= object_count; ++object) {
      int at = property_tables() + (object - 1) * property_table_size;
      story_.set_word(property_pointer(object), at++);
      for (int property = 5; property > 0; property -= 1 + below(2)) {
        const int length = 1 + below(2);
        story_.set_byte(at++, size_byte(property, length));
        for (int i = 0; i < length; ++i) story_.set_byte(at++, below(256));
      }
    }
    for (int i = 0; i < 0x40; ++i) story_.set_byte(table + i, below(256));
    story_.set_word(Assembler::abbreviations, abbreviated_text / 2);
    story_.set_text(abbreviated_text, std::vector(48, 6));
    story_.set_text(sentence, {7, 1, 0});
    story_.set_word(dynamic_routine + 1, 0x9B00);  // It has no locals, and is `ret 0`.
  }

  std::string constant() { return number({0, 1, 2, 5, -1, 255, 0x7FFF, 0x8000, below(0x10000)}); }
  std::string result() { return one_of({"sp", "sp", "l1", "l2", "l3", "l4", "g1", "g2", "g3"}); }
  std::string variable() {
    std::string name = below(6) == 0 ? one_of({"l5", "l6", "g100"}) : result();
    pops_ += name == "sp" ? 1 : 0;
    return name;
  }
  /// Mostly one of these constants, but now and then a variable, with whatever that holds.
  std::string mostly(std::initializer_list<int> choices) {
    return below(4) == 0 ? variable() : number(choices);
  }
  std::string later_label() { return later_labels_[later_labels_.size() - 1 - later_choice()]; }
  int later_choice() { return below(std::min(3, static_cast<int>(later_labels_.size()))); }

  std::string routine() {
    if (routine_ + 1 < routine_count && depth_ == 0 && below(2) == 0)
      return fmt::format("@r{}", routine_ + 1);
    return below(4) != 0 ? one_of({"@leaf", "@sign"}) : number({0, packed(dynamic_routine)});
  }
  int packed(int address) const { return address / (version_ == 3 ? 2 : version_ == 8 ? 8 : 4); }

  std::string fill_blank(char blank) {
    switch (blank) {
      case 'v': return below(3) == 0 ? constant() : variable();
      case 'k': return constant();
      case 'z': return number({1, 2, 3, -1, -7, 16, 0x8000});  // A divisor.
      case 's': return mostly({0, 1, 2, 3, -1, -8, 15, -16});  // A shift, or an argument's number.
      case 'r': return result();
      case 'm': ++pops_; return result();  // A variable to change in place.
      case 'o': return mostly({1, 2, 3, 4, 1 + below(object_count), below(2) * 300});
      case 'f': return mostly({0, 7, 8, 31, 47, 48});  // An attribute.
      case 'p': return mostly({1, 2, 3, 4, 5, below(2) * 64});
      // A table and an index. One table is the globals, and a write to another is watched.
      case 't': return number({table, table, table + 3, Assembler::globals, abbreviated_text});
      case 'i': return std::to_string(below(8));
      case '@': return routine();
      case 'u': return own_label_;
      case 'l': return later_label();
      case '?': {
        const std::string target = below(30) == 0 ? one_of({"rtrue", "rfalse"}) : later_label();
        return one_of({"?", "?~"}) + target;
      }
      default: return locals_.at(blank - 'a');  // Four different locals, 'a' to 'd'.
    }
  }

  std::string fill(std::string_view pattern) {
    own_label_ = new_label();
    std::swap(locals_[below(2)], locals_[2 + below(2)]);
    std::string text;
    for (std::size_t i = 0; i < pattern.size(); ++i) {
      pattern[i] == '$' ? text += fill_blank(pattern[++i]) : text += pattern[i];
    }
    return text;
  }

  std::string one_in_version(const auto& patterns) {
    for (;;) {
      const std::string_view pattern = patterns[random_() % patterns.size()];
      if (find_opcode(pattern.substr(0, pattern.find_first_of(" ;")), version_) != nullptr)
        return fill(pattern);
    }
  }

  /// A sum or a comparison whose operands come close to each other as the rounds go by, and which
  /// prints its outcome. Errors of one, and operands taken in the wrong order, show here.
  std::string close_operands() {
    const std::string edge = constant();
    const std::string_view operands =
        one_of({"{0} $a {1}", "{0} {1} $a", "push $a; push {1}; {0} sp sp",
                "push $a; push {1}; nop; {0} sp sp", "store &g1 $a; push {1}; {0} g1 sp"});
    const bool compares = below(3) != 0;
    const std::string_view opcode =
        compares ? one_of({"je", "jl", "jg", "test"}) : one_of({"add", "sub", "mul", "and", "or"});
    return fill(fmt::format("mod g100 3 -> sp; add sp {} -> sp; sub sp 1 -> $a; {} {}", edge,
                            fmt::format(fmt::runtime(operands), opcode, edge),
                            !compares       ? "-> sp; print_num sp;"
                            : below(2) == 0 ? "?$u; print_num $a; .$u;"
                                            : "?~$u; print_num $a; .$u;"));
  }

  /// Changes something that the machine may have remembered, and then uses it.
  std::string watched_write() {
    const int object = 1 + below(object_count);
    const int properties = property_tables() + (object - 1) * property_table_size;
    switch (below(5)) {
      case 0: return fill("and $v 2 -> sp; storeb 0 17 sp; print_num $v;");  // Fixed pitch.
      case 1:
        return fill(fmt::format("storeb {} $i $v; print_addr {};", abbreviated_text, sentence));
      case 2:  // The first property's number goes from 5 to 6 and back.
        return fill(fmt::format(
            "loadb {0} 1 -> sp; and sp 224 -> $a; and g100 1 -> sp; add sp 5 -> sp; or sp $a -> sp;"
            "storeb {0} 1 sp; get_prop {1} 5 -> sp; print_num sp;",
            properties, object));
      case 3:  // An object takes another's properties.
        return fill(
            fmt::format("and $v 3 -> sp; mul sp {} -> sp; add sp {} -> sp; storew {} 0 sp; "
                        "get_prop {} $p -> $r;",
                        property_table_size, property_tables(), property_pointer(object), object));
      default:
        return fill(fmt::format("storeb {} 2 $v; call {} -> $r;", dynamic_routine,
                                packed(dynamic_routine)));
    }
  }

  /// It is harmless until one of the last rounds. If it is never reached then, the story faults by
  /// returning from the top level.
  std::string faulty_statement() {
    const int round = rounds - 1 - below(3);
    const auto in_that_round = [&](std::string_view statements) {
      return fmt::format("jl g100 {} ?$l; {}", round, statements);
    };
    switch (below(9)) {
      case 0: return fmt::format("sub g100 {} -> sp; div $v sp -> $r;", round);
      case 1: return fmt::format("sub g100 {} -> $a; mod $v $a -> $r;", round);
      case 2: return fmt::format("storeb {} g100 0;", Assembler::code_start - round);
      case 3: return fmt::format("storew {} g100 0;", Assembler::code_start - 1 - 2 * round);
      case 4: return in_that_round(".$u; add sp sp -> $a; jump $u;");
      case 5: return in_that_round("call @endless -> $r;");
      case 6: return fmt::format("div g100 {} -> sp; mul sp -1 -> sp; call sp -> $r;", round);
      case 7: return in_that_round("byte 0 0 0;");
      default: return "nop;";
    }
  }

  /// l5 counts an outer loop, and l6 one inside it.
  std::string loop(int depth) {
    const std::string body = block(2 + below(3), depth + 1);
    const int shape = below(3);
    return fmt::format(
        fmt::runtime(std::array{"store &l{0} 2; .{1}; {2} dec_chk &l{0} 1 ?~{1};",
                                "store &l{0} 0; .{1}; {2} inc &l{0}; jl l{0} 3 ?{1};",
                                "store &l{0} 0; .{1}; inc_chk &l{0} 2 ?{1}x; {2} jump {1}; .{1}x;"}
                         .at(shape)),
        5 + depth, new_label(), body);
  }

  std::string statement(int depth) {
    depth_ = depth;
    const int kind = below(20);
    if (kind == 0 && depth < 2) return loop(depth);
    if (kind == 1) return watched_write();
    if (kind < 5) return one_in_version(calls);
    if (kind < 8) return close_operands();
    if (kind > 9) return one_in_version(simple_statements);
    return fill(std::string("store &$a $t; store &$b $t; store &$c 0; store &$d 3;") +
                idioms[random_() % idioms.size()]);
  }

  /// It starts by pushing as many words as its statements could pop. Those may branch to a later
  /// one, or out of the block.
  std::string block(int length, int depth, std::string_view extra_pattern = "") {
    const int outer_pops = std::exchange(pops_, 0);
    for (int i = 0; i < length; ++i) later_labels_.push_back(new_label());
    const int extra_at = extra_pattern.empty() ? -1 : below(3);
    std::string text;
    for (int i = 0; i < length; ++i) {
      text += i == extra_at ? fill(extra_pattern) : statement(depth);
      text += "." + later_labels_.back() + ";";
      later_labels_.pop_back();
    }
    for (int left = std::exchange(pops_, outer_pops); left > 0; --left)
      text.insert(0, fill(one_of({"push $k;", "push g1;", "push l1;"})));
    return text;
  }

  std::mt19937 random_;
  int version_;
  Assembler story_;
  int routine_ = 0;
  int depth_ = 0;  ///< How many loops the statement is inside.
  int pops_ = 0;
  int label_count_ = 0;
  std::string own_label_;
  std::vector<std::string> later_labels_;  ///< The nearest is last.
  std::array<std::string, 4> locals_{"l1", "l2", "l3", "l4"};
};

}  // namespace

std::string random_story(unsigned seed) { return RandomStory(seed).bytes(); }

}  // namespace twinlamp::testing
