// The build takes this file in place of x86/ on any other processor, and for WebAssembly.

#include "twinlamp/zmachine/compiler/compiler.hpp"

namespace twinlamp::zmachine {

std::unique_ptr<Compiler> make_compiler(const Compiler::Source& /*source*/) { return nullptr; }

}  // namespace twinlamp::zmachine
