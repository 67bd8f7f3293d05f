#include "core/proof/envelope.h"

#include "core/proof/enemy_range.h"

namespace scrollwork::proof {
namespace {

Envelope envelopeOf(const EnvelopeQuery& query) {
    return query.task.stage().classic() ? classicEnvelope(query) : modernEnvelope(query);
}

} // namespace

EnvelopeSolver::EnvelopeSolver(const Task& task, Progress& progress)
    : m_task(task), m_flight(task.stage()), m_enemyRange(enemyRangeOf(task.cache(), progress)) {}

Envelope EnvelopeSolver::fromStart(StepBudget& budget, Precision precision) const {
    return envelopeOf({m_task, m_flight, m_enemyRange, nullptr, budget, precision});
}

Envelope EnvelopeSolver::escapeOf(const game::Player& player, StepBudget& budget) const {
    return envelopeOf({m_task, m_flight, m_enemyRange, &player, budget});
}

bool EnvelopeQuery::exits(PixelRect area, game::Traits nearby) const {
    const game::Stage& stage = task.stage();
    bool met = std::ranges::any_of(stage.doors, [area](const game::PlacedObject& door) {
        return door.kind == ObjectKind::Exit && door.bounds.intersects(area);
    });
    if (game::has(nearby, Behaviour::Exit))
        forEachPoint(stage.cellsUnder(area.grown(1)), [&](CellPos cell) {
            if (const game::Traits traits = task.cache().mostSolid().at(cell); game::has(traits, Behaviour::Exit))
                for (const PixelRect part : game::triggerAreas(cell, traits, stage.tileSize))
                    met = met || part.intersects(area);
        });
    return met;
}

bool EnvelopeQuery::reachesGoal(PixelRect area, game::Traits nearby) const {
    return task.cell() && !trapped ? task.meetsCell(area) : exits(area, nearby);
}

} // namespace scrollwork::proof
