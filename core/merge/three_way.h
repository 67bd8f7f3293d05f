#pragma once

#include "core/merge/counterparts.h"
#include "core/merge/merge.h"

namespace scrollwork {

template <class T>
struct Versions {
    const T& base;
    const T& ours;
    const T& theirs;

    template <class Member, class Owner>
    Versions<Member> operator[](Member Owner::*member) const {
        return {base.*member, ours.*member, theirs.*member};
    }
    bool bothChanged() const { return ours != base && theirs != base && ours != theirs; }
};

template <class T>
std::string subjectOf(const char* noun, const T& thing) {
    return std::string(noun) + " \"" + thing.name + '"';
}

/// A three-way merge that resolves every conflict in favour of the same side.
class ThreeWay {
public:
    enum class Winner : std::uint8_t { Ours, Theirs };

    explicit ThreeWay(Winner winner) : m_winner(winner) {}

    const Conflicts& conflicts() const { return m_conflicts; }

    /// Names the level that the next conflicts are in.
    void enter(std::string level) { m_level = std::move(level); }

    template <class T>
    const T& resolve(const T& ours, const T& theirs, Conflict conflict) {
        conflict.level = m_level;
        if (++m_conflicts.count <= std::int64_t(Conflicts::mostListed))
            m_conflicts.listed.push_back(std::move(conflict));
        return m_winner == Winner::Ours ? ours : theirs;
    }

    template <class T>
    T whole(Versions<T> value, const std::string& subject) {
        if (value.bothChanged())
            return resolve(value.ours, value.theirs, {subject});
        return value.ours == value.base ? value.theirs : value.ours;
    }

    /// Merges these members into `result`, each as a whole.
    template <class T, class... Members>
    void members(Versions<T> value, T& result, const std::string& subject, Members T::*... member) {
        ((result.*member = whole(value[member], subject)), ...);
    }

    /// `match` returns Counterparts, `describe` names an item in a conflict, and `join` merges an item that both sides
    /// changed. Matching items that both sides added become one if they are equal. If they differ they conflict.
    template <class T, class Match, class Describe, class Join>
    std::vector<T> list(Versions<std::vector<T>> items, Match match, Describe describe, Join join);

    /// A list whose items go by their `name`, and are each merged as a whole.
    template <class T>
    std::vector<T> named(Versions<std::vector<T>> items, std::string T::*name, const std::string& noun,
                         const std::string& owner) {
        const auto match = [=](const auto& before, const auto& after) { return counterparts(before, after, name); };
        const auto describe = [&](const T& item) { return noun + " \"" + item.*name + '"' + owner; };
        return list(items, match, describe, [&](Versions<T> item) { return whole(item, describe(item.base)); });
    }
    /// A list of different texts.
    std::vector<std::string> texts(Versions<std::vector<std::string>> items, const std::string& subject) {
        const auto match = [](const auto& before, const auto& after) {
            return counterparts(before, after, std::identity());
        };
        return list(
            items, match, [&](const std::string&) { return subject; },
            [](Versions<std::string> item) { return item.ours; });
    }
    Fields properties(Versions<Fields> items, const std::string& owner) {
        return named(items, &Field::name, "the property", " of " + owner);
    }

    Level level(Versions<Level> given);
    /// The result may refer to what one side has deleted.
    Project project(Versions<Project> given);

private:
    /// Identifies items across the three versions: the position in the base, or a higher number for a new item.
    using Keys = std::vector<int>;

    Keys order(int baseCount, const Keys& ours, const Keys& theirs);
    Grid cells(Versions<Layer> layer);
    /// A layer with only the merged cells of all libraries.
    Layer tiles(Versions<Layer> given);
    ObjectList objects(Versions<ObjectList> given);
    Object object(Versions<Object> given);

    Winner m_winner;
    Conflicts m_conflicts;
    std::string m_level;
};

template <class T, class Match, class Describe, class Join>
std::vector<T> ThreeWay::list(Versions<std::vector<T>> items, Match match, Describe describe, Join join) {
    if (!items.bothChanged())
        return whole(items, {});
    struct Entry {
        const T* base = nullptr;
        const T* ours = nullptr;
        const T* theirs = nullptr;
    };
    std::vector<Entry> entries;
    for (const T& item : items.base)
        entries.push_back({&item});
    const auto newKey = [&] {
        entries.emplace_back();
        return int(entries.size()) - 1;
    };
    Keys ours = match(items.base, items.ours);
    for (std::size_t index = 0; index < ours.size(); ++index) {
        ours[index] = ours[index] < 0 ? newKey() : ours[index];
        entries[ours[index]].ours = &items.ours[index];
    }
    Keys theirs = match(items.base, items.theirs);
    const Counterparts matches = match(items.ours, items.theirs);
    for (std::size_t index = 0; index < theirs.size(); ++index) {
        if (const int matched = matches[index]; theirs[index] < 0) {
            const bool one = matched >= 0 && !entries[ours[matched]].base;
            theirs[index] = one ? ours[matched] : newKey();
        }
        entries[theirs[index]].theirs = &items.theirs[index];
    }

    std::vector<T> merged;
    for (const int key : order(int(items.base.size()), ours, theirs)) {
        const Entry& entry = entries[key];
        const T* item = entry.ours ? entry.ours : entry.theirs;
        if (entry.base && entry.ours && entry.theirs) {
            const Versions<T> each{*entry.base, *entry.ours, *entry.theirs};
            merged.push_back(each.bothChanged() ? join(each) : whole(each, {}));
            continue;
        }
        const bool removed = entry.base;
        const bool disputed = removed ? *item != *entry.base : entry.theirs && *item != *entry.theirs;
        const char* reason = removed ? ", which one side has deleted" : ", which both have added";
        if (const T* kept = disputed  ? resolve(entry.ours, entry.theirs, {describe(*item) + reason})
                            : removed ? nullptr
                                      : item)
            merged.push_back(*kept);
    }
    return merged;
}

} // namespace scrollwork
