#include "twinlamp/zmachine/compiler/x86/value.hpp"

#include <bit>

namespace twinlamp::zmachine::x86 {
namespace {

using Cut = Form::Cut;
using host::CondCode;

int as_int(unsigned bits) { return static_cast<int>(bits); }

Emitter& emitter_of(const Value& a, const Value& b) { return *(a.is_constant() ? b : a).emitter(); }

/// The same value, in a form that can be scaled or added to.
Value uncut(Value value) { return value.cut == Cut::none ? value : settled(std::move(value)); }

bool can_be_index(unsigned scale) { return std::has_single_bit(scale) && scale <= 8; }

/// A register for a result, which is the operand's own if that is no longer needed.
Value destination_like(const Value& operand) {
  Emitter& emitter = *operand.emitter();
  return operand.is_sole_holder() ? Value(emitter, {.id = operand.id}) : Value::fresh(emitter);
}

/// Emits an instruction of the shape `a = a op b`.
Value combine(asmjit::InstId instruction, Value a, Value b) {
  Emitter& emitter = emitter_of(a, b);
  b = settled(std::move(b));
  a = changeable(emitter, std::move(a));
  if (instruction == host::Inst::kIdAnd) {
    emitter.and_setting_flags(a.id, as_operand(b));
  } else {
    emitter.emit(instruction, a.reg(), as_operand(b));
  }
  a.register_is_word = false;
  return a;
}

/// The same, where the order does not matter.
Value combine_either_way(asmjit::InstId instruction, Value a, Value b) {
  if (a.is_constant() || (b.is_sole_holder() && !a.is_sole_holder())) std::swap(a, b);
  return combine(instruction, std::move(a), std::move(b));
}

Value known_as_word(Value value, bool is_word) {
  value.register_is_word = is_word;
  return value;
}

Value shifted(asmjit::InstId instruction, Value a, Value places) {
  if (places.is_constant())
    return places.offset == 0 ? a : combine(instruction, std::move(a), std::move(places));
  Emitter& emitter = *places.emitter();
  a = changeable(emitter, std::move(a));
  places.compute(emitter, scratch);
  emitter.emit(instruction, a.reg(), scratch.r8());
  return known_as_word(std::move(a), false);
}

// x86 divides only with two particular registers, so whatever they hold is set aside meanwhile.
Value divided(Value a, const Value& b, const host::Gpd& wanted) {
  Emitter& emitter = emitter_of(a, b);
  a = changeable(emitter, std::move(a));
  b.compute(emitter, scratch);
  emitter.movq(host::xmm0, host::rax);
  emitter.movq(host::xmm1, host::rdx);
  emitter.mov(host::eax, a.reg());
  emitter.cdq();
  emitter.idiv(scratch.r32());
  emitter.mov(scratch.r32(), wanted);
  emitter.movq(host::rax, host::xmm0);
  emitter.movq(host::rdx, host::xmm1);
  emitter.mov(a.reg(), scratch.r32());
  return known_as_word(std::move(a), false);
}

// Multiplying by 2^32 / divisor, rounded up, is exact enough for any 16-bit number. It rounds a
// negative quotient down, where division rounds towards 0, so 1 is added to those.
Value divided_by_constant(Value a, unsigned divisor) {
  Emitter& emitter = *a.emitter();
  a = changeable(emitter, std::move(a));
  emitter.movsxd(scratch, a.reg());
  emitter.imul(scratch, scratch, (std::int64_t{1} << 32) / divisor + 1);
  emitter.sar(scratch, 32);
  emitter.shr(a.reg(), 31);
  emitter.add(a.reg(), scratch.r32());
  return known_as_word(std::move(a), false);
}

bool is_usual_divisor(const Value& value) {
  return value.is_constant() && as_int(value.offset) > 2;
}

Condition ordered(Value a, CondCode if_signed, CondCode if_unsigned, Value b) {
  const CondCode code = a.is_signed && b.is_signed ? if_signed : if_unsigned;
  return {std::move(a), code, std::move(b)};
}

bool holds(unsigned a, CondCode code, unsigned b) {
  switch (code) {
    case CondCode::kEqual: return a == b;
    case CondCode::kNotEqual: return a != b;
    case CondCode::kUnsignedLT: return a < b;
    case CondCode::kUnsignedLE: return a <= b;
    case CondCode::kSignedLT: return as_int(a) < as_int(b);
    default: return as_int(a) <= as_int(b);
  }
}

}  // namespace

void Form::compute(Emitter& emitter, const host::Gp& to) const {
  const host::Gpd result = to.r32();
  if (is_constant()) return static_cast<void>(emitter.mov(result, as_int(offset)));
  host::Gpd from = host::gpd(id);
  if (!has_own_low_word()) {
    if (scale == 1) {
      emitter.lea(result, host::ptr(from.r64(), as_int(offset)));
    } else if (can_be_index(scale - 1)) {
      emitter.lea(result,
                  host::ptr(from.r64(), from.r64(), std::countr_zero(scale - 1), as_int(offset)));
    } else {
      if (std::has_single_bit(scale)) {
        if (result != from) emitter.mov(result, from);
        emitter.shl(result, std::countr_zero(scale));
      } else {
        emitter.imul(result, from, as_int(scale));
      }
      if (offset != 0) emitter.add(result, as_int(offset));
    }
    from = result;
  }
  if (cut == Cut::to_word) {
    emitter.movzx(result, from.r16());
  } else if (cut == Cut::to_signed_word) {
    emitter.movsx(result, from.r16());
  } else if (from != result) {
    emitter.mov(result, from);
  }
}

void Form::store(Emitter& emitter, const host::Mem& to) const {
  const bool is_byte = to.size() == 1;
  if (is_constant()) return static_cast<void>(emitter.mov(to, offset & (is_byte ? 0xFF : 0xFFFF)));
  const host::Gpq from = has_own_low_word() ? host::gpq(id) : scratch;
  if (!has_own_low_word()) Form{.id = id, .scale = scale, .offset = offset}.compute(emitter, from);
  is_byte ? emitter.mov(to, from.r8()) : emitter.mov(to, from.r16());
}

Value settled(Value value) {
  if (value.is_constant() || value.is_plain()) return value;
  Emitter& emitter = *value.emitter();
  return changeable(emitter, std::move(value));
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): taking it ends the caller's hold.
Value changeable(Emitter& emitter, Value value) {
  Value result = value.is_constant() ? Value::fresh(emitter) : destination_like(value);
  value.compute(emitter, result.reg());
  result.register_is_word = value.is_word();
  result.is_signed = value.is_signed;
  return result;
}

asmjit::Operand as_operand(const Value& settled_value) {
  if (settled_value.is_constant()) return asmjit::Imm(as_int(settled_value.offset));
  return settled_value.reg();
}

Value wrapped(Value value) {
  if (value.is_constant()) return value.offset & 0xFFFF;
  if (!value.is_word()) value.cut = Cut::to_word;
  value.is_signed = false;
  return value;
}

Value signed_word(Value value) {
  if (value.is_constant()) return as_signed(word(value.offset));
  value.cut = Cut::to_signed_word;
  value.is_signed = true;
  return value;
}

Value operator+(Value a, Value b) {
  if (a.is_constant()) std::swap(a, b);
  if (b.is_constant() && b.offset == 0) return a;
  a = uncut(std::move(a));
  if (b.is_constant()) return a.offset += b.offset, a;
  b = uncut(std::move(b));
  if (a.scale != 1) std::swap(a, b);
  const unsigned offset = std::exchange(a.offset, 0) + std::exchange(b.offset, 0);
  a = settled(std::move(a));
  if (!can_be_index(b.scale)) b = settled(std::move(b));
  Value sum = destination_like(a.is_sole_holder() ? a : b);
  sum.emitter()->lea(sum.reg(), host::ptr(a.reg().r64(), b.reg().r64(), std::countr_zero(b.scale),
                                          as_int(offset)));
  return sum;
}

Value operator-(Value a, Value b) {
  if (b.is_constant()) return std::move(a) + (0U - b.offset);
  return combine(host::Inst::kIdSub, std::move(a), std::move(b));
}

Value operator*(Value a, Value b) {
  if (a.is_constant()) std::swap(a, b);
  if (!b.is_constant()) return combine_either_way(host::Inst::kIdImul, std::move(a), std::move(b));
  if (a.is_constant()) return a.offset * b.offset;
  a = uncut(std::move(a));
  a.scale *= b.offset;
  a.offset *= b.offset;
  return a;
}

Value operator/(Value a, const Value& b) {
  if (a.is_constant() && b.is_constant()) return as_int(a.offset) / as_int(b.offset);
  if (is_usual_divisor(b)) return divided_by_constant(std::move(a), b.offset);
  if (!b.is_constant() || b.offset != 2) return divided(std::move(a), b, host::eax);
  // Halving is a shift, once a negative number has had 1 added.
  a = settled(std::move(a));
  return shifted(host::Inst::kIdSar, a + shifted(host::Inst::kIdShr, a, 31U), 1U);
}

Value operator%(Value a, const Value& b) {
  if (a.is_constant() && b.is_constant()) return as_int(a.offset) % as_int(b.offset);
  if (!b.is_constant()) return divided(std::move(a), b, host::edx);
  a = settled(std::move(a));
  Value whole = a / b * b;
  return std::move(a) - std::move(whole);
}

Value operator&(Value a, Value b) {
  if (a.is_constant() && b.is_constant()) return a.offset & b.offset;
  if (b.is_constant() && b.offset == 0xFFFF) return wrapped(std::move(a));
  const bool is_word = a.is_word() || b.is_word();
  return known_as_word(combine_either_way(host::Inst::kIdAnd, std::move(a), std::move(b)), is_word);
}

Value operator|(Value a, Value b) {
  if (a.is_constant() && b.is_constant()) return a.offset | b.offset;
  const bool is_word = a.is_word() && b.is_word();
  return known_as_word(combine_either_way(host::Inst::kIdOr, std::move(a), std::move(b)), is_word);
}

Value operator^(Value a, Value b) {
  if (a.is_constant() && b.is_constant()) return a.offset ^ b.offset;
  return combine_either_way(host::Inst::kIdXor, std::move(a), std::move(b));
}

Value operator<<(Value a, Value b) {
  if (a.is_constant() && b.is_constant()) return a.offset <<= b.offset, a;
  return shifted(host::Inst::kIdShl, std::move(a), std::move(b));
}

Value operator>>(Value a, Value b) {
  if (a.is_constant() && b.is_constant())
    return a.is_signed ? Value(as_int(a.offset) >> b.offset) : Value(a.offset >> b.offset);
  const asmjit::InstId instruction = a.is_signed ? host::Inst::kIdSar : host::Inst::kIdShr;
  return shifted(instruction, std::move(a), std::move(b));
}

Condition::Condition(Value left, CondCode code, Value right) : code_(code) {
  if (left.is_constant() && right.is_constant()) {
    known_ = holds(left.offset, code, right.offset);
    return;
  }
  if (left.is_constant()) {
    std::swap(left, right);
    code_ = host::reverseCond(code);
  }
  // Two values that are cut alike need not be cut at all, if only their low words are compared.
  const auto is_signed_word = [](const Value& value) {
    return value.is_constant() ? as_signed(word(value.offset)) == as_int(value.offset)
                               : value.cut == Cut::to_signed_word;
  };
  compares_low_words_ = left.is_signed
                            ? right.is_signed && is_signed_word(left) && is_signed_word(right)
                            : left.is_word() && right.is_word() && left.cut != Cut::none;
  if (compares_low_words_) left.cut = right.cut = Cut::none;
  left_ = settled(std::move(left));
  right_ = settled(std::move(right));
}

CondCode Condition::test() const {
  Emitter& emitter = *left_.emitter();
  const auto sized = [&](const Value& value) -> host::Gp {
    if (compares_low_words_) return value.reg().r16();
    return value.reg();
  };
  if (!right_.is_constant()) {
    emitter.cmp(sized(left_), sized(right_));
  } else if (right_.offset != 0) {
    emitter.cmp(sized(left_),
                compares_low_words_ ? as_signed(word(right_.offset)) : as_int(right_.offset));
  } else if (compares_low_words_ || !emitter.flags_describe(left_.id)) {
    emitter.test(sized(left_), sized(left_));
  }
  return code_;
}

Condition operator==(Value a, Value b) { return {std::move(a), CondCode::kEqual, std::move(b)}; }
Condition operator!=(Value a, Value b) { return {std::move(a), CondCode::kNotEqual, std::move(b)}; }
Condition operator<(Value a, Value b) {
  return ordered(std::move(a), CondCode::kSignedLT, CondCode::kUnsignedLT, std::move(b));
}
Condition operator<=(Value a, Value b) {
  return ordered(std::move(a), CondCode::kSignedLE, CondCode::kUnsignedLE, std::move(b));
}
Condition operator>(Value a, Value b) { return std::move(b) < std::move(a); }

}  // namespace twinlamp::zmachine::x86
