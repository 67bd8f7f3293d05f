#include "tests/core/storage/system_calls.h"

#include <dlfcn.h>
#include <sys/types.h>

#include <cerrno>
#include <utility>

namespace scrollwork::test {
namespace {

std::function<int(SystemCall)> installedHook;
bool hooked = false;

bool refused(SystemCall call) {
    if (!hooked)
        return false;
    hooked = false;
    const int failure = installedHook(call);
    hooked = true;
    errno = failure;
    return failure != 0;
}

template <class Result, class... Arguments>
Result passOn(const char* name, int descriptor, Arguments... arguments) {
    if (refused({name, descriptor}))
        return -1;
    return reinterpret_cast<Result (*)(Arguments...)>(dlsym(RTLD_NEXT, name))(arguments...);
}

} // namespace

SystemCallHook::SystemCallHook(std::function<int(SystemCall)> before) {
    installedHook = std::move(before);
    hooked = true;
}

SystemCallHook::~SystemCallHook() {
    hooked = false;
}

// The labels give each its C name without clashing with the library's declaration.
#define INTERPOSE(Result, name, parameters, ...)                                                                       \
    Result interposed_##name parameters asm(#name);                                                                    \
    Result interposed_##name parameters {                                                                              \
        return passOn<Result>(#name, __VA_ARGS__);                                                                     \
    }

INTERPOSE(int, open, (const char* path, int flags, int mode), -1, path, flags, mode)
INTERPOSE(int, open64, (const char* path, int flags, int mode), -1, path, flags, mode)
INTERPOSE(int, openat, (int folder, const char* path, int flags, int mode), -1, folder, path, flags, mode)
INTERPOSE(int, stat, (const char* path, void* status), -1, path, status)
INTERPOSE(int, access, (const char* path, int mode), -1, path, mode)
INTERPOSE(ssize_t, read, (int file, void* bytes, size_t count), file, file, bytes, count)
// Short writes are allowed, and leave files cut off in the middle.
INTERPOSE(ssize_t, write, (int file, const void* bytes, size_t count), file, file, bytes,
          hooked&& count > 200 ? count / 2 : count)
INTERPOSE(int, rename, (const char* from, const char* to), -1, from, to)
INTERPOSE(int, link, (const char* from, const char* to), -1, from, to)
INTERPOSE(int, remove, (const char* path), -1, path)
INTERPOSE(int, unlink, (const char* path), -1, path)
INTERPOSE(int, unlinkat, (int folder, const char* path, int flags), -1, folder, path, flags)
INTERPOSE(int, mkdir, (const char* path, mode_t mode), -1, path, mode)
INTERPOSE(int, rmdir, (const char* path), -1, path)

/// Thousands of real ones would take minutes, and only VolatileDisk can tell.
int interposedSync(int file) asm("fsync");
int interposedSync(int file) {
    return refused({"fsync", file}) ? -1 : 0;
}

} // namespace scrollwork::test
