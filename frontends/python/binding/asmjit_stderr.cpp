// Debian's asmjit is an archive that was compiled for programs. Its one use of `stderr` cannot go
// in a shared library, so the linker is told to give it this copy instead.
#include <cstdio>

// NOLINTBEGIN: the linker chooses these names.
extern "C" {
extern std::FILE* __real_stderr;
__attribute__((visibility("hidden"))) std::FILE* __wrap_stderr = __real_stderr;
}
// NOLINTEND
