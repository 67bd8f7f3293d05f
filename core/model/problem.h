#pragma once

#include "core/model/level.h"

#include <optional>
#include <string>
#include <vector>

namespace scrollwork {

/// A location that the editor can jump to. Fields that do not apply are empty.
struct Place {
    LevelId level;
    std::optional<int> layer;
    std::optional<CellPos> cell;
    LibraryId library;
    std::optional<int> tile;

    bool operator==(const Place&) const = default;
};

/// A rarely used tile, suggested for removal when a budget is exceeded.
struct RareTile {
    std::optional<int> layer;
    std::vector<CellPos> cells; ///< Every cell that uses it.

    bool operator==(const RareTile&) const = default;
};

/// An error stops an export. A warning tells of something that is left out or approximated.
enum class Severity : std::uint8_t { Error, Warning };

struct Problem {
    Severity severity = Severity::Error;
    std::string message; ///< A whole sentence that names the level or the file.
    Place place;
    std::vector<RareTile> rarest; ///< In the place's level, the rarest first.

    bool operator==(const Problem&) const = default;
};

/// How much of one of a target's limits is spent.
struct Budget {
    std::string name;
    int used = 0;
    int limit = 0;
    LevelId level; ///< None when it counts for the whole project.

    bool operator==(const Budget&) const = default;
};

struct Report {
    std::vector<Problem> problems;
    std::vector<Budget> budgets;

    bool hasErrors() const {
        return std::ranges::any_of(problems,
                                   [](const Problem& problem) { return problem.severity == Severity::Error; });
    }
};

} // namespace scrollwork
