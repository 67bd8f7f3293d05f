#include "core/play/level_stage.h"

#include "core/base/hash.h"
#include "core/play/default_start.h"

namespace scrollwork {

LevelStage::LevelStage(Project project, LevelId level, const LevelStage* earlier)
    : m_project(std::move(project)), m_level(m_project.levels[level]), m_map(m_project, m_level),
      m_sprites(earlier && earlier->m_sprites->matches(m_project, m_level)
                    ? earlier->m_sprites
                    : std::make_shared<LevelSprites>(m_project, m_level)) {
    const int next = m_project.levels.indexOf(level) + 1;
    m_stage = {.key = level.value,
               .next = next < m_project.levels.size() ? m_project.levels[next].id.value : 0,
               .size = m_level.size(),
               .map = this,
               .sprites = &m_sprites->table(),
               .roomOrigin = m_level.rooms.origin};
    m_stage.configure(m_project.rules, m_project.tileSize, shownScreen(m_project), halfScreenSize(m_project.screen));
    loadObjects();
    if (m_stage.classic())
        return;
    m_blocks.assign(m_level.rooms.blocks.begin(), m_level.rooms.blocks.end());
    m_events.assign(m_level.events.begin(), m_level.events.end());
    std::ranges::sort(m_blocks, blockPrecedes, &HalfScreen::at);
    m_stage.blocks = m_blocks;
    m_stage.events = m_events;
}

void LevelStage::loadObjects() {
    Hash enemies;
    for (const Object& object : m_level.objects) {
        if (m_stage.classic() && object.kind != ObjectKind::Exit)
            continue;
        const bool elsewhere = object.toLevel != m_level.id && m_project.levels.contains(object.toLevel);
        const game::PlacedObject placed{object.kind,
                                        object.facesLeft,
                                        object.event,
                                        boundsInPlay(object, m_project.tileSize),
                                        elsewhere ? object.toLevel.value : 0,
                                        object.to};
        switch (object.kind) {
        case ObjectKind::Exit:
        case ObjectKind::Warp: m_doors.push_back(placed); break;
        case ObjectKind::Checkpoint:
        case ObjectKind::Trigger: m_switches.push_back(placed); break;
        case ObjectKind::Walker:
        case ObjectKind::Hopper:
            m_enemies.push_back(placed);
            enemies.add(object.kind).add(object.facesLeft).add(placed.bounds);
            break;
        case ObjectKind::Start:
        case ObjectKind::Marker: break;
        }
    }
    m_stage.doors = m_doors;
    m_stage.switches = m_switches;
    m_stage.enemies = m_enemies;
    m_stage.enemyHash = std::uint32_t(enemies.value());
}

game::Start LevelStage::start() const {
    const auto object = std::ranges::find(m_level.objects, ObjectKind::Start, &Object::kind);
    if (object != m_level.objects.end()) {
        PixelPos feet = game::feetOf(boundsInPlay(*object, m_project.tileSize));
        if (game::CollisionMap(m_stage).findFreeSpot(feet, m_stage.sprites->player.size))
            return {feet, object->facesLeft};
    }
    return {defaultStart(m_stage, m_map)};
}

} // namespace scrollwork
