#include "support/no_executable_memory.hpp"

#include <array>
#include <cerrno>
#include <cstddef>
#include <future>
#include <system_error>

#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/syscall.h>

namespace twinlamp::testing {

void without_executable_memory(const std::function<void()>& work) {
  std::async(std::launch::async, [&] {
    // If the call is `mprotect` and asks for PROT_EXEC, it is refused.
    std::array<sock_filter, 6> rule{{
        {BPF_LD | BPF_W | BPF_ABS, 0, 0, offsetof(seccomp_data, nr)},
        {BPF_JMP | BPF_JEQ | BPF_K, 0, 3, SYS_mprotect},
        {BPF_LD | BPF_W | BPF_ABS, 0, 0, offsetof(seccomp_data, args[2])},
        {BPF_JMP | BPF_JSET | BPF_K, 0, 1, PROT_EXEC},
        {BPF_RET | BPF_K, 0, 0, SECCOMP_RET_ERRNO | EACCES},
        {BPF_RET | BPF_K, 0, 0, SECCOMP_RET_ALLOW},
    }};
    const sock_fprog filter{rule.size(), rule.data()};
    if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0 ||
        prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter) != 0)
      throw std::system_error(errno, std::generic_category(), "seccomp");
    work();
  }).get();
}

}  // namespace twinlamp::testing
