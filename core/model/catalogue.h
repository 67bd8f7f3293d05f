#pragma once

#include "core/model/shared.h"

#include <cstddef>
#include <iterator>
#include <utility>
#include <vector>

namespace scrollwork {

/// Names one T in a project for good, however it is renamed or reordered. 0 names nothing.
template <class T>
struct Id {
    int value = 0;

    explicit operator bool() const { return value != 0; }
    auto operator<=>(const Id&) const = default;
};

/// An ordered list of shared things that have an `id`. Subscripts take a position or an id, which must exist.
template <class T>
class Catalogue {
public:
    struct Iterator {
        using iterator_category = std::forward_iterator_tag;
        using value_type = T;
        using difference_type = std::ptrdiff_t;
        using pointer = const T*;
        using reference = const T&;

        const Shared<T>* item = nullptr;

        const T& operator*() const { return **item; }
        const T* operator->() const { return &**item; }
        Iterator& operator++() { return *this = {item + 1}; }
        Iterator operator++(int) { return std::exchange(*this, {item + 1}); }
        bool operator==(const Iterator&) const = default;
    };

    Iterator begin() const { return {m_items.data()}; }
    Iterator end() const { return {m_items.data() + m_items.size()}; }
    int size() const { return int(m_items.size()); }
    bool empty() const { return m_items.empty(); }

    /// -1 when absent. Trying the `likely` place first keeps a walk along two similar lists linear.
    int indexOf(Id<T> id, int likely = 0) const {
        if (likely < size() && m_items[likely]->id == id)
            return likely;
        for (int index = 0; index < size(); ++index)
            if (m_items[index]->id == id)
                return index;
        return -1;
    }
    bool contains(Id<T> id) const { return indexOf(id) >= 0; }
    /// Null when absent. Two projects give the same address for as long as they share the item.
    const T* find(Id<T> id) const {
        const int index = indexOf(id);
        return index < 0 ? nullptr : &*m_items[index];
    }

    const T& operator[](int index) const { return *m_items.at(index); }
    const T& operator[](Id<T> id) const { return (*this)[indexOf(id)]; }
    T& edit(int index) { return m_items.at(index).edit(); }
    T& edit(Id<T> id) { return edit(indexOf(id)); }

    std::vector<Id<T>> ids() const {
        std::vector<Id<T>> ids;
        ids.reserve(m_items.size());
        for (const Shared<T>& item : m_items)
            ids.push_back(item->id);
        return ids;
    }
    /// Keeps the item's id; `add` in project.h gives out a new one.
    void append(T item) { m_items.emplace_back(std::move(item)); }
    void remove(Id<T> id) {
        std::erase_if(m_items, [id](const Shared<T>& item) { return item->id == id; });
    }
    /// Afterwards the item is at `index`.
    void move(Id<T> id, int index) {
        Shared<T> item = m_items.at(indexOf(id));
        remove(id);
        m_items.insert(m_items.begin() + index, std::move(item));
    }

    bool operator==(const Catalogue&) const = default;

private:
    std::vector<Shared<T>> m_items;
};

} // namespace scrollwork
