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

/// A thing that stays in its file until someone looks at it. Any thread may be the first to.
template <class T>
class Deferred {
public:
    virtual ~Deferred() = default;

    /// Always the same, and never fails.
    virtual const T& value() const = 0;
    virtual bool isRead() const = 0;
};

/// An ordered list of shared things that have an `id`. Subscripts take a position or an id, which must exist.
/// Looking at a deferred thing reads it; its heading, and the order of the list, are known without that.
template <class T>
class Catalogue {
public:
    struct Item {
        Shared<T> held; ///< Only the heading, if the thing is deferred.
        std::shared_ptr<const Deferred<T>> deferred;

        const T& value() const { return deferred ? deferred->value() : *held; }
        bool operator==(const Item& other) const {
            return held.sharesWith(other.held) || (held->id == other.held->id && value() == other.value());
        }
    };

    struct Iterator {
        using iterator_category = std::forward_iterator_tag;
        using value_type = T;
        using difference_type = std::ptrdiff_t;
        using pointer = const T*;
        using reference = const T&;

        const Item* item = nullptr;

        const T& operator*() const { return item->value(); }
        const T* operator->() const { return &item->value(); }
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
        if (likely < size() && m_items[likely].held->id == id)
            return likely;
        for (int index = 0; index < size(); ++index)
            if (m_items[index].held->id == id)
                return index;
        return -1;
    }
    bool contains(Id<T> id) const { return indexOf(id) >= 0; }
    /// Null when absent. Two projects give the same address for as long as they share the item.
    const T* find(Id<T> id) const {
        const int index = indexOf(id);
        return index < 0 ? nullptr : &m_items[index].value();
    }

    const T& operator[](int index) const { return m_items.at(index).value(); }
    const T& operator[](Id<T> id) const { return (*this)[indexOf(id)]; }
    T& edit(int index) {
        Item& item = m_items.at(index);
        if (item.deferred)
            item = {item.value()};
        return item.held.edit();
    }
    T& edit(Id<T> id) { return edit(indexOf(id)); }

    bool isRead(int index) const { return !m_items.at(index).deferred || m_items[index].deferred->isRead(); }
    bool allAreRead() const {
        for (int index = 0; index < size(); ++index)
            if (!isRead(index))
                return false;
        return true;
    }
    /// Only its id and name can be relied on.
    const T& heading(int index) const { return isRead(index) ? (*this)[index] : *m_items[index].held; }
    std::vector<T> headings() const {
        std::vector<T> headings(m_items.size());
        for (int index = 0; index < size(); ++index)
            headings[index] = {.id = heading(index).id, .name = heading(index).name};
        return headings;
    }
    std::vector<Id<T>> ids() const {
        std::vector<Id<T>> ids;
        ids.reserve(m_items.size());
        for (const Item& item : m_items)
            ids.push_back(item.held->id);
        return ids;
    }
    /// True when `other` is known to have the thing at `index` too, without looking at it.
    bool shares(int index, const Catalogue& other) const {
        const Shared<T>& held = m_items.at(index).held;
        const int found = other.indexOf(held->id, index);
        return found >= 0 && other.m_items[found].held.sharesWith(held);
    }

    /// Keeps the item's id; `add` in project.h gives out a new one.
    void append(T item) { m_items.push_back({std::move(item)}); }
    void append(T heading, std::shared_ptr<const Deferred<T>> whole) {
        m_items.push_back({std::move(heading), std::move(whole)});
    }
    void remove(Id<T> id) {
        std::erase_if(m_items, [id](const Item& item) { return item.held->id == id; });
    }
    /// Afterwards the item is at `index`.
    void move(Id<T> id, int index) {
        Item item = m_items.at(indexOf(id));
        remove(id);
        m_items.insert(m_items.begin() + index, std::move(item));
    }

    bool operator==(const Catalogue&) const = default;

private:
    std::vector<Item> m_items;
};

} // namespace scrollwork
