#pragma once

#include "core/play/level_stage.h"

#include <map>

namespace scrollwork {

/// A project's levels as the game reads them. Each is prepared when it is first asked for, so one thread at a time.
class ProjectWorld final : public game::World {
public:
    explicit ProjectWorld(Project project) : m_project(std::move(project)) {}
    /// After an edit: takes over from `earlier` what still holds of the level that is being played.
    ProjectWorld(Project project, LevelId played, const ProjectWorld& earlier);

    const Project& project() const { return m_project; }
    const LevelStage& level(LevelId id) const;
    const game::Stage& stage(game::LevelKey key) const override { return level({key}).stage(); }

private:
    Project m_project;
    mutable std::map<LevelId, LevelStage> m_levels;
};

} // namespace scrollwork
