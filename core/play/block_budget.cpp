#include "core/play/block_budget.h"

#include "core/game/state.h"
#include "core/play/level_map.h"
#include "core/text/words.h"

namespace scrollwork {
namespace {

bool isEnemy(const Object& object) {
    return object.kind == ObjectKind::Walker || object.kind == ObjectKind::Hopper;
}

} // namespace

Budget blockBudget(const Project& project) {
    std::int64_t count = 0;
    for (const Level& level : project.levels)
        count += LevelMap(project, level).destructibleCount();
    return {Words::tr("Destructible blocks"), int(std::min<std::int64_t>(count, INT32_MAX)),
            project.rules.blockCapacity};
}

Report checkPlay(const Project& project) {
    Report report;
    const Budget blocks = blockBudget(project);
    if (blocks.used > 0)
        report.budgets.push_back(blocks);
    if (blocks.used > blocks.limit)
        report.problems.push_back(
            {Severity::Warning, Words::tr("The game has %1 blocks to break or collect but remembers only %2. Once that "
                                          "many are gone, the rest cannot be broken or collected.")
                                    .with(blocks.used, blocks.limit)});
    for (const Level& level : project.levels)
        if (std::ranges::count_if(level.objects, isEnemy) > game::maxLevelEnemies)
            report.problems.push_back({Severity::Warning,
                                       Words::tr("Only the first %1 enemies of \"%2\" appear in play.")
                                           .with(game::maxLevelEnemies, level.name),
                                       {.level = level.id}});
    return report;
}

} // namespace scrollwork
