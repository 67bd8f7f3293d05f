#pragma once

#include "core/model/project.h"

/// Three-way merges of levels and projects.
namespace scrollwork {

/// Something that both changed, in different ways.
struct Conflict {
    std::string subject; ///< Such as `layer "Sky"`.
    std::optional<CellPos> cell;
    Cell ours;
    Cell theirs;
    std::string level; ///< Its name, in a merge of projects.
};

struct Conflicts {
    static constexpr std::size_t mostListed = 1000;

    std::vector<Conflict> listed;
    std::int64_t count = 0;
};

/// Both levels have every change that does not conflict. Each resolves the conflicts in its own side's favour.
struct MergedLevel {
    Level ours;
    Level theirs;
    Conflicts conflicts;
};

MergedLevel mergeLevels(Level base, Level ours, Level theirs);

struct MergedProject {
    std::optional<Project> project; ///< With our side of each conflict. None if the two cannot be joined at all.
    Conflicts conflicts;
};

MergedProject mergeProjects(const Project& base, const Project& ours, const Project& theirs);

} // namespace scrollwork
