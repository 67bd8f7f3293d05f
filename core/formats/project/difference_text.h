#pragma once

#include "core/merge/counterparts.h"
#include "core/model/project.h"

namespace scrollwork {

using LineSink = std::function<void(const std::string&)>;

/// By id and name, then by name, then by id, since a file that is imported twice may not get the same ids.
template <class T>
Counterparts namedCounterparts(const Catalogue<T>& before, const Catalogue<T>& after) {
    return counterparts(
        before, after, [](const T& thing) { return std::tie(thing.id, thing.name); }, &T::name, &T::id);
}

/// One line for each difference, in the project format's words.
void describeDifferences(const Level& before, const Level& after, const LineSink& say);
void describeDifferences(const Project& before, const Project& after, const LineSink& say);

} // namespace scrollwork
