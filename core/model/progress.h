#pragma once

#include <atomic>
#include <cstdint>
#include <exception>
#include <memory>

namespace scrollwork {

struct Cancelled : std::exception {
    const char* what() const noexcept override { return "Cancelled"; }
};

/// Shared between a long job and the thread that watches it.
class Progress : public std::enable_shared_from_this<Progress> {
public:
    /// The job calls this wherever it can safely stop. Throws Cancelled after cancel().
    void report(std::int64_t done, std::int64_t total) {
        m_percent = total > 0 ? int(100 * done / total) : 0;
        if (m_cancelled)
            throw Cancelled();
    }

    int percent() const { return m_percent; }
    void cancel() { m_cancelled = true; }

    /// For callers that neither watch nor cancel.
    static Progress& ignored() {
        static Progress progress;
        return progress;
    }

private:
    std::atomic<int> m_percent = 0;
    std::atomic<bool> m_cancelled = false;
};

} // namespace scrollwork
