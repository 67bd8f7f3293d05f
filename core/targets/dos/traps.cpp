#include "core/targets/dos/traps.h"

#include "core/targets/dos/flatten.h"
#include "core/targets/problem_counter.h"

namespace scrollwork {
namespace {

constexpr Attributes wallSides = solidLeft | solidRight;
/// The cell just above the feet of a player who starts at the game's fixed point, pixel 32, 200.
constexpr CellPos classicStartCell{2, 11};

void warnOfTrapsIn(const Project& project, const Level& level, Target target, ProblemCounter& floors, Report& report) {
    const CellRect bounds = level.bounds();
    std::vector<std::uint8_t> collision;
    forEachPoint(bounds, [&](CellPos cell) { collision.push_back(collisionAt(project, level, cell)); });
    const auto at = [&](CellPos cell) { return bounds.contains(cell) ? collision[cell.y * bounds.width + cell.x] : 0; };
    const auto isFloor = [&](CellPos cell) {
        return (at(cell) & solidTop) && cell.y > 0 && !(at(cell - CellPos{0, 1}) & solidSides);
    };
    const auto placeOf = [&](CellPos cell) { return Place{level.id, level.backgroundLayer(), cell}; };

    forEachPoint(bounds, [&](CellPos cell) {
        if ((at(cell) & wallSides) && isFloor(cell) &&
            (((at(cell) & solidLeft) && isFloor(cell - CellPos{1, 0})) ||
             ((at(cell) & solidRight) && isFloor(cell + CellPos{1, 0}))))
            floors.add(placeOf(cell));
    });

    const auto checkStart = [&](CellPos body, const char* sentence) {
        if (at(body) & wallSides)
            addWarning(report, Words::tr(sentence).with(level.name), placeOf(body));
    };
    const auto start = std::ranges::find(level.objects, ObjectKind::Start, &Object::kind);
    if (start != level.objects.end() && project.rules.set == RuleSet::Classic)
        checkStart(cellAt({start->bounds.centre().x, start->bounds.bottom() - 1}, project.tileSize),
                   QT_TRANSLATE_NOOP("Words", "Level \"%1\" has its start point inside a wall."));
    if (start == level.objects.end() || project.target == Target::Dos || target == Target::Dos)
        checkStart(classicStartCell,
                   QT_TRANSLATE_NOOP("Words", "Level \"%1\" has the DOS game's fixed start point inside a wall."));
}

} // namespace

void warnOfClassicTraps(const Project& project, Target target, Report& report) {
    if (project.rules.set != RuleSet::Classic && target != Target::Dos)
        return;
    ProblemCounter floors;
    for (const Level& level : project.levels)
        if (fitsDosMap(level))
            warnOfTrapsIn(project, level, target, floors, report);
    if (const Level* first = project.levels.find(floors.first.level))
        floors.warn(
            report,
            target == Target::Dos
                ? QT_TRANSLATE_N_NOOP(
                      "Words", "In the DOS game the player cannot walk onto %n floor cell(s) with solid sides. Untick "
                               "Left and Right for floor tiles, and keep Top. The first is in level \"%1\".")
                : QT_TRANSLATE_N_NOOP(
                      "Words", "By the classic rules the player cannot walk onto %n floor cell(s) with solid sides. "
                               "Untick Left and Right for floor tiles, and keep Top. The first is in level \"%1\"."),
            first->name);
}

} // namespace scrollwork
