#pragma once

#include "core/formats/bytes.h"

#include <ranges>
#include <type_traits>
#include <unordered_map>

namespace scrollwork::gba {

template <class Items, class T = std::ranges::range_value_t<Items>>
ByteView bytesOf(const Items& items) {
    static_assert(std::has_unique_object_representations_v<T>, "Padding would make equal projects differ");
    return {reinterpret_cast<const std::uint8_t*>(std::data(items)), std::size(items) * sizeof(T)};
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
