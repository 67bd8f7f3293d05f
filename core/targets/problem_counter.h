#pragma once

#include "core/formats/wording.h"
#include "core/model/problem.h"
#include "core/model/project.h"

namespace scrollwork {

inline void addError(Report& report, const std::string& message, const Place& place = {}) {
    report.problems.push_back({Severity::Error, message, place});
}

inline void addWarning(Report& report, const std::string& message, const Place& place = {}) {
    report.problems.push_back({Severity::Warning, message, place});
}

/// Counts the repeats of one problem and remembers where the first is.
struct ProblemCounter {
    std::int64_t count = 0;
    Place first;

    void add(const Place& place, std::int64_t repeats = 1) {
        if (count == 0)
            first = place;
        count += repeats;
    }

    /// If there were any, adds a warning. `sentence` is marked for translation, and has %n for the count.
    template <class... Values>
    void warn(Report& report, const char* sentence, const Values&... values) const {
        if (count > 0)
            addWarning(report, Words::tr(sentence, nullptr, count).with(values...), first);
    }
};

inline Place placeOf(const Project& project, const Level& level, const Object& object) {
    return {.level = level.id, .cell = level.bounds().nearest(cellAt(object.bounds.centre(), project.tileSize))};
}

} // namespace scrollwork
