#pragma once

#include "core/model/level.h"

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace scrollwork {

struct Project;

/// A location that the editor can jump to. Fields that do not apply are empty.
struct Place {
    LevelId level;
    std::optional<int> layer;
    std::optional<CellPos> cell;
    LibraryId library;
    std::optional<int> tile;
    std::optional<int> object; ///< Its index in the level.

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
    /// For a note from opening a file: whether the user has since removed its cause. Empty if no edit can.
    std::function<bool(const Project&)> isResolved;

    bool operator==(const Problem& other) const {
        return std::tie(severity, message, place, rarest) ==
               std::tie(other.severity, other.message, other.place, other.rarest);
    }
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
    std::vector<int> droppedTiles; ///< Drawn tiles of an opened DOS game that its export has no room for.

    bool hasErrors() const {
        return std::ranges::any_of(problems,
                                   [](const Problem& problem) { return problem.severity == Severity::Error; });
    }
};

} // namespace scrollwork
