#pragma once

#include <atomic>
#include <memory>

namespace scrollwork {

/// A value that its copies share until one of them is edited. Copies may go to other threads.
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
        // Another thread may only just have finished reading and let go.
        std::atomic_thread_fence(std::memory_order_acquire);
        return *m_value;
    }

    /// True when the two are known to be equal without looking at them.
    bool sharesWith(const Shared& other) const { return m_value == other.m_value; }
    bool operator==(const Shared& other) const { return sharesWith(other) || *m_value == *other.m_value; }

private:
    std::shared_ptr<T> m_value;
};

} // namespace scrollwork
