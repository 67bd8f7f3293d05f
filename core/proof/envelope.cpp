#include "core/proof/envelope.h"

#include "core/proof/haunts.h"

namespace scrollwork::proof {
namespace {

Envelope envelopeOf(const Survey& survey) {
    return survey.quest.stage().classic() ? classicEnvelope(survey) : modernEnvelope(survey);
}

} // namespace

Surveyor::Surveyor(const Quest& quest, Progress& progress)
    : m_quest(quest), m_flight(quest.stage()), m_haunts(hauntsOf(quest.home(), progress)) {}

Envelope Surveyor::fromStart(Allowance& allowance, Fit fit) const {
    return envelopeOf({m_quest, m_flight, m_haunts, nullptr, allowance, fit});
}

Envelope Surveyor::escapeOf(const game::Player& player, Allowance& allowance) const {
    return envelopeOf({m_quest, m_flight, m_haunts, &player, allowance});
}

bool Survey::exits(PixelRect area, game::Traits felt) const {
    const game::Stage& stage = quest.stage();
    bool met = std::ranges::any_of(stage.doors, [area](const game::Fixture& door) {
        return door.kind == ObjectKind::Exit && door.bounds.intersects(area);
    });
    if (game::has(felt, Behaviour::Exit))
        forEachPoint(stage.cellsUnder(area.grown(1)), [&](CellPos cell) {
            if (const game::Traits traits = quest.home().firm().at(cell); game::has(traits, Behaviour::Exit))
                for (const PixelRect part : game::feltParts(cell, traits, stage.tileSize))
                    met = met || part.intersects(area);
        });
    return met;
}

bool Survey::arrives(PixelRect area, game::Traits felt) const {
    return quest.cell() && !trapped ? quest.meetsCell(area) : exits(area, felt);
}

} // namespace scrollwork::proof
