#pragma once

#include <atomic>
#include <memory>

namespace scrollwork {

/// A copy-on-write value. Copies may go to other threads.
template <class T>
class Shared {
public:
    Shared() : m_value(std::make_shared<T>()) {}
    Shared(T value) : m_value(std::make_shared<T>(std::move(value))) {}

    const T& operator*() const { return *m_value; }
    const T* operator->() const { return m_value.get(); }

    /// The reference must not be written through once this has been copied again.
    T& edit() {
        if (m_value.use_count() > 1)
            m_value = std::make_shared<T>(*m_value);
        // Synchronises with a thread that has just finished reading and released its copy.
        std::atomic_thread_fence(std::memory_order_acquire);
        return *m_value;
    }

    /// True if both point to the same data.
    bool sharesWith(const Shared& other) const { return m_value == other.m_value; }
    bool operator==(const Shared& other) const { return sharesWith(other) || *m_value == *other.m_value; }

private:
    std::shared_ptr<T> m_value;
};

} // namespace scrollwork
