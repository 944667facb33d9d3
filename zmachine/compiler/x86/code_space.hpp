// The memory that one story's compiled code is in. No page of it is ever writable and executable at
// once: code is written to fresh pages, which are then made executable and never written again.
#pragma once

#include <cstddef>

#include <asmjit/core.h>

#include "twinlamp/zmachine/story/units.hpp"

namespace twinlamp::zmachine::x86 {

class CodeSpace {
 public:
  /// Reserves addresses. Only the pages that get code take up memory.
  explicit CodeSpace(std::size_t capacity);
  ~CodeSpace();
  CodeSpace(const CodeSpace&) = delete;
  CodeSpace& operator=(const CodeSpace&) = delete;

  const Byte* start() const { return start_; }
  /// The next code goes this far from the start.
  std::size_t size() const { return size_; }

  /// Readies a holder for the code that will be added next.
  void begin(asmjit::CodeHolder& code) const;
  /// False if it does not fit, or if the system refuses.
  bool add(asmjit::CodeHolder& code);

 private:
  Byte* start_ = nullptr;
  std::size_t capacity_;
  std::size_t size_ = 0;
};

}  // namespace twinlamp::zmachine::x86
