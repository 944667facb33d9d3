#include "twinlamp/zmachine/compiler/x86/code_space.hpp"

#include <sys/mman.h>
#include <unistd.h>

namespace twinlamp::zmachine::x86 {

CodeSpace::CodeSpace(std::size_t capacity) : capacity_(capacity) {
  void* pages = mmap(nullptr, capacity, PROT_READ | PROT_WRITE,
                     MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (pages == MAP_FAILED) capacity_ = 0;
  if (pages != MAP_FAILED) start_ = static_cast<Byte*>(pages);
}

CodeSpace::~CodeSpace() {
  if (start_ != nullptr) munmap(start_, capacity_);
}

void CodeSpace::begin(asmjit::CodeHolder& code) const {
  code.init(asmjit::Environment::host(), reinterpret_cast<std::uintptr_t>(start_ + size_));
}

bool CodeSpace::add(asmjit::CodeHolder& code) {
  Byte* const place = start_ + size_;
  if (code.flatten() != asmjit::kErrorOk || code.hasUnresolvedLinks() ||
      code.relocateToBase(reinterpret_cast<std::uintptr_t>(place)) != asmjit::kErrorOk)
    return false;
  const std::size_t size = asmjit::Support::alignUp(code.codeSize(), sysconf(_SC_PAGESIZE));
  if (size > capacity_ - size_ || code.copyFlattenedData(place, size) != asmjit::kErrorOk ||
      mprotect(place, size, PROT_READ | PROT_EXEC) != 0)
    return false;
  size_ += size;
  return true;
}

}  // namespace twinlamp::zmachine::x86
