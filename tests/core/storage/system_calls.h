#pragma once

#include <functional>
#include <string_view>

namespace scrollwork::test {

struct SystemCall {
    std::string_view name;
    int descriptor = -1; ///< Of `read`, `write` and `fsync`.
};

/// This test program stands between the C library and all that calls it for files, Qt included. While this lives,
/// `before` sees each call, and answers 0 to let it through or an errno to fail it with.
class SystemCallHook {
public:
    explicit SystemCallHook(std::function<int(SystemCall)> before);
    ~SystemCallHook();
    SystemCallHook(const SystemCallHook&) = delete;
    SystemCallHook& operator=(const SystemCallHook&) = delete;
};

} // namespace scrollwork::test
