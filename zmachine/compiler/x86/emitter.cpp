#include "twinlamp/zmachine/compiler/x86/emitter.hpp"

#include <algorithm>

namespace twinlamp::zmachine::x86 {
namespace {

constexpr std::array<RegisterId, 9> value_registers{
    host::Gp::kIdAx, host::Gp::kIdDx,  host::Gp::kIdSi,  host::Gp::kIdDi, host::Gp::kIdR8,
    host::Gp::kIdR9, host::Gp::kIdR10, host::Gp::kIdR11, host::Gp::kIdR15};

}  // namespace

bool Emitter::holds_local(RegisterId id) const {
  return std::ranges::find(locals, id) != locals.end();
}

RegisterId Emitter::free_register() {
  unsigned with_locals = 0;
  for (const RegisterId id : locals) with_locals |= 1U << id;
  RegisterId oldest = no_register;
  for (const RegisterId id : value_registers) {
    if (holders_[id] > 0) continue;
    if ((with_locals >> id & 1) == 0) return id;
    if (oldest == no_register || last_used_[id] < last_used_[oldest]) oldest = id;
  }
  if (oldest == no_register) {
    has_failed = true;
    return value_registers.front();
  }
  std::ranges::replace(locals, oldest, no_register);
  return oldest;
}

void Emitter::and_setting_flags(RegisterId id, const asmjit::Operand& other) {
  emit(host::Inst::kIdAnd, host::gpd(id), other);
  flags_of_ = id;
  flags_at_ = offset();
}

}  // namespace twinlamp::zmachine::x86
