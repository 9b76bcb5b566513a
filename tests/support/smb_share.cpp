// Preloaded into a test, this makes every folder with `-share-` in its path behave like the SMB
// mounts on which opening an unnamed file fails with ENOENT.

#include <cerrno>
#include <cstdarg>
#include <cstring>
#include <dlfcn.h>
#include <linux/fcntl.h>

extern "C" int open64(const char* path, int flags, ...) {
    std::va_list rest;
    va_start(rest, flags);
    const unsigned mode = va_arg(rest, unsigned);
    va_end(rest);
    if ((flags & O_TMPFILE) == O_TMPFILE && std::strstr(path, "-share-") != nullptr) {
        errno = ENOENT;
        return -1;
    }
    static const auto real = reinterpret_cast<decltype(&open64)>(dlsym(RTLD_NEXT, "open64"));
    return real(path, flags, mode);
}
