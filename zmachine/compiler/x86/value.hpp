// A 32-bit number as the compiler knows it, with the operators that the meanings use.
//
// An operator works out what it can, and emits no code until it has to. In `table + index * 2U`,
// where the table is the constant $500 and the index is in a register, the product and the sum only
// change the value's form, to "register * 2 + $500". One instruction can then compute that.
#pragma once

#include <optional>

#include "twinlamp/zmachine/compiler/x86/emitter.hpp"

namespace twinlamp::zmachine::x86 {

/// `register * scale + offset`, which may then be cut to 16 bits. A constant has no register.
struct Form {
  enum class Cut : Byte { none, to_word, to_signed_word };

  RegisterId id = no_register;
  Cut cut = Cut::none;
  bool register_is_word = false;  ///< What the register holds is known to be at most 0xFFFF.
  bool is_signed = false;         ///< In the interpreter it would be an `int`.
  unsigned scale = 1;
  unsigned offset = 0;

  bool is_constant() const { return id == no_register; }
  /// Whether the register's low 16 bits are the value's.
  bool has_own_low_word() const { return !is_constant() && scale == 1 && offset == 0; }
  bool is_plain() const { return has_own_low_word() && cut == Cut::none; }
  bool is_word() const {
    if (is_constant()) return offset <= 0xFFFF;
    return cut == Cut::to_word || (is_plain() && register_is_word);
  }

  /// Emits code that leaves the value in that register.
  void compute(Emitter& emitter, const host::Gp& to) const;
  /// Emits code that writes the value's low byte or low word there. It may use the scratch
  /// register.
  void store(Emitter& emitter, const host::Mem& to) const;
};

/// A form, and a hold on its register.
class Value : public Form {
 public:
  Value(unsigned constant = 0) : Form{.offset = constant} {}
  Value(int constant) : Form{.is_signed = true, .offset = static_cast<unsigned>(constant)} {}
  Value(Emitter& emitter, const Form& form) : Form(form), emitter_(&emitter) { emitter.hold(id); }

  Value(const Value& other) : Form(other), emitter_(other.emitter_) {
    if (emitter_ != nullptr) emitter_->hold(id);
  }
  Value(Value&& other) noexcept : Form(other), emitter_(std::exchange(other.emitter_, nullptr)) {}
  Value& operator=(Value other) noexcept {
    std::swap<Form>(*this, other);
    std::swap(emitter_, other.emitter_);
    return *this;
  }
  ~Value() {
    if (emitter_ != nullptr) emitter_->release(id);
  }

  /// A free register, for the caller to fill.
  static Value fresh(Emitter& emitter, bool is_word = false) {
    return {emitter, {.id = emitter.free_register(), .register_is_word = is_word}};
  }

  /// Null for a constant.
  Emitter* emitter() const { return emitter_; }
  host::Gpd reg() const { return host::gpd(id); }
  /// Whether nothing else needs what is in its register.
  bool is_sole_holder() const {
    return !is_constant() && emitter_->holders(id) == 1 && !emitter_->holds_local(id);
  }

 private:
  Emitter* emitter_ = nullptr;
};

/// The same value, as a constant or plain in a register.
Value settled(Value value);
/// The same value, plain in a register that the caller may change.
Value changeable(Emitter& emitter, Value value);
/// A register that holds the value, or the constant.
asmjit::Operand as_operand(const Value& settled_value);

Value wrapped(Value value);
Value signed_word(Value value);

Value operator+(Value a, Value b);
Value operator-(Value a, Value b);
Value operator*(Value a, Value b);
/// These two are only for signed words.
Value operator/(Value a, const Value& b);
Value operator%(Value a, const Value& b);
Value operator&(Value a, Value b);
Value operator|(Value a, Value b);
Value operator^(Value a, Value b);
Value operator<<(Value a, Value b);
Value operator>>(Value a, Value b);

/// A comparison whose operands are ready, so that testing it changes no register.
class Condition {
 public:
  Condition() = default;
  Condition(Value left, host::CondCode code, Value right);

  /// The outcome, if it is known already.
  std::optional<bool> known() const { return known_; }
  /// Emits the comparison, and gives the flags' condition for it to hold.
  host::CondCode test() const;

 private:
  Value left_;
  Value right_;
  host::CondCode code_ = host::CondCode::kEqual;
  bool compares_low_words_ = false;
  std::optional<bool> known_;
};

Condition operator==(Value a, Value b);
Condition operator!=(Value a, Value b);
Condition operator<(Value a, Value b);
Condition operator<=(Value a, Value b);
Condition operator>(Value a, Value b);

}  // namespace twinlamp::zmachine::x86
