#include "core/play/project_world.h"

namespace scrollwork {

ProjectWorld::ProjectWorld(Project project, LevelId played, const ProjectWorld& earlier)
    : m_project(std::move(project)) {
    if (earlier.m_levels.contains(played) && m_project.levels.contains(played))
        m_levels.try_emplace(played, m_project, played, &earlier.m_levels.at(played));
}

const LevelStage& ProjectWorld::level(LevelId id) const {
    return m_levels.try_emplace(id, m_project, id).first->second;
}

} // namespace scrollwork
