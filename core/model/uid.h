#pragma once

#include "core/model/catalogue.h"

#include <cstdint>
#include <unordered_set>

/// Ids for things that people add on separate branches, where counting up would give both sides the same number.
namespace scrollwork {

using LevelId = Id<struct Level>;
using LayerId = Id<struct Layer>;
using ObjectId = Id<struct Object>;
using TypeId = Id<struct ObjectType>;
using EnumId = Id<struct EnumType>;

/// Lower ids are counted up.
constexpr int firstUid = 1 << 20;
/// Ids from here on are derived, for things that a file gave none.
constexpr int firstDerivedUid = 1 << 29;

int randomUid();

/// A random id for which `isTaken` is false.
template <class T, class IsTaken>
Id<T> unusedUid(IsTaken isTaken) {
    for (;;)
        if (const Id<T> id{randomUid()}; !isTaken(id))
            return id;
}

template <class T>
Id<T> unusedUid(const Catalogue<T>& things) {
    return unusedUid<T>([&](Id<T> id) { return things.contains(id); });
}

/// The same for the same hash on every machine, so that branches agree. Adds it to `taken`.
int takeDerivedUid(std::uint64_t hash, std::unordered_set<int>& taken);

} // namespace scrollwork
