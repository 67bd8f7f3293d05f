#pragma once

#include "core/formats/bytes.h"

#include <type_traits>
#include <unordered_map>

namespace scrollwork::gba {

template <class T>
ByteView bytesOf(std::span<const T> items) {
    static_assert(std::has_unique_object_representations_v<T>, "Padding would make equal projects differ");
    return {reinterpret_cast<const std::uint8_t*>(items.data()), items.size_bytes()};
}

template <class T>
ByteView bytesOf(const std::vector<T>& items) {
    return bytesOf(std::span(items));
}

/// Deduplicates runs of items.
template <class T>
class RunStore {
public:
    /// Gives the index of the run's first item.
    int add(std::span<const T> run) {
        const auto [found, isNew] = m_firsts.try_emplace(std::string(asText(bytesOf(run))), int(m_items.size()));
        if (isNew)
            m_items.insert(m_items.end(), run.begin(), run.end());
        return found->second;
    }
    int add(const T& item) { return add(std::span(&item, 1)); }

    const std::vector<T>& items() const { return m_items; }

private:
    std::vector<T> m_items;
    std::unordered_map<std::string, int> m_firsts;
};

} // namespace scrollwork::gba
