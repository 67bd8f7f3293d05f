#pragma once

#include "core/play/level_stage.h"

#include <map>

namespace scrollwork {

/// A project's levels as the game reads them. They are prepared lazily, so this is not thread-safe.
class ProjectWorld final : public game::World {
public:
    explicit ProjectWorld(Project project) : m_project(std::move(project)) {}
    /// After an edit: reuses what `earlier` prepared for the level being played, where it is still valid.
    ProjectWorld(Project project, LevelId played, const ProjectWorld& earlier) : m_project(std::move(project)) {
        if (earlier.m_levels.contains(played) && m_project.levels.contains(played))
            m_levels.try_emplace(played, m_project, played, &earlier.m_levels.at(played));
    }

    const Project& project() const { return m_project; }
    const LevelStage& level(LevelId id) const { return m_levels.try_emplace(id, m_project, id).first->second; }
    const game::Stage& stage(game::LevelKey key) const override { return level({key}).stage(); }

private:
    Project m_project;
    mutable std::map<LevelId, LevelStage> m_levels;
};

} // namespace scrollwork
