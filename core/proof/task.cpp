#include "core/proof/task.h"

#include "core/proof/proof.h"

namespace scrollwork::proof {

std::vector<PixelPos> warpsInto(const Project& project, LevelId level) {
    std::vector<PixelPos> feet;
    for (const Level& other : project.levels)
        for (const Object& object : other.objects)
            if (other.id != level && object.kind == ObjectKind::Warp && object.toLevel == level)
                feet.push_back(object.to);
    return feet;
}

Task::Task(const Project& project, LevelId level, std::optional<CellPos> cell)
    : m_world(project), m_cache(m_world.level(level)), m_cell(cell) {
    if (!staysInLevel(project.levels[level], cell))
        m_returnPoints = warpsInto(project, level);
}

} // namespace scrollwork::proof
