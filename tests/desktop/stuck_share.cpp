// Preloaded into the program, this makes opening a file named stuck.hexapawn wait as on a share
// that no longer answers: only a fatal signal ends the wait, and the thread runs no handler.

#include <csignal>
#include <cstdarg>
#include <cstring>
#include <dlfcn.h>
#include <linux/sched.h>
#include <sys/syscall.h>
#include <unistd.h>

extern "C" int open64(const char* path, int flags, ...) {
    std::va_list rest;
    va_start(rest, flags);
    const unsigned mode = va_arg(rest, unsigned);
    va_end(rest);
    // A parent waits in just that way for a vfork child. This one stays until the test hangs up.
    if (std::strstr(path, "stuck.hexapawn") != nullptr &&
        syscall(SYS_clone, CLONE_VFORK | SIGCHLD, 0, 0, 0, 0) == 0) {
        char byte = 0;
        _exit(write(STDOUT_FILENO, "stuck\n", 6) < 0 || read(STDIN_FILENO, &byte, 1) < 0 ? 1 : 0);
    }
    static const auto real = reinterpret_cast<decltype(&open64)>(dlsym(RTLD_NEXT, "open64"));
    return real(path, flags, mode);
}
