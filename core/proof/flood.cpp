#include "core/proof/flood.h"

namespace scrollwork::proof {

Cuts::Cuts(int tile, std::vector<int> offsets) : m_tile(tile), m_offsets(std::move(offsets)) {
    for (int& offset : m_offsets)
        offset = floorMod(offset, tile);
    std::ranges::sort(m_offsets);
    m_offsets.erase(std::unique(m_offsets.begin(), m_offsets.end()), m_offsets.end());
}

int Cuts::zoneOf(int position) const {
    const int tiles = floorDiv(position, m_tile);
    int zone = tiles * int(m_offsets.size()) - 1;
    for (const int offset : m_offsets)
        zone += offset <= position - tiles * m_tile;
    return zone;
}

int Cuts::startOf(int zone) const {
    const int count = int(m_offsets.size());
    const int tiles = floorDiv(zone, count);
    return tiles * m_tile + m_offsets[zone - tiles * count];
}

Flood::Flood(Cuts across, Cuts down, int phaseCount, int firstFall, Fit fit)
    : m_across(std::move(across)), m_down(std::move(down)), m_firstFall(firstFall),
      m_mostApart(fit == Fit::Snug ? 24 : 1), m_waiting(phaseCount) {}

Feet Flood::zoneAround(game::FinePos foot) const {
    const int column = m_across.zoneOf(foot.x);
    const int row = m_down.zoneOf(foot.y);
    return Feet::fromEdges(m_across.startOf(column), m_down.startOf(row), m_across.startOf(column + 1),
                           m_down.startOf(row + 1));
}

void Flood::add(Feet feet, int phase) {
    forEachZone(feet, [&](Feet part, std::uint64_t zone) { addInZone(part, zone, phase); });
}

void Flood::addInZone(Feet feet, std::uint64_t zone, int phase) {
    int& first = m_index[zone | std::uint64_t(std::min(phase, m_firstFall))];
    int own = KeyIndex::none;
    int peers = 0;
    for (int index = first; index != KeyIndex::none; index = m_patches[index].next) {
        const Patch& patch = m_patches[index];
        if (patch.phase <= phase && patch.feet.intersected(feet) == feet)
            return;
        if (patch.phase != phase || own != KeyIndex::none)
            continue;
        if (++peers == m_mostApart || (patch.feet.x == feet.x && patch.feet.width == feet.width) ||
            patch.feet.intersected(feet) == patch.feet)
            own = index;
    }
    if (own == KeyIndex::none) {
        m_patches.push_back({feet, first, std::int16_t(phase)});
        own = first = int(m_patches.size()) - 1;
    }
    Patch& patch = m_patches[own];
    patch.feet = patch.feet.united(feet);
    if (!patch.waits) {
        patch.waits = true;
        m_waiting[phase].push_back(own);
        ++m_waitingCount;
    }
    if (m_mostApart > 1)
        dropSwallowed(first, patch);
}

void Flood::dropSwallowed(int& first, const Patch& grown) {
    for (int* link = &first; *link != KeyIndex::none;) {
        Patch& patch = m_patches[*link];
        if (&patch != &grown && patch.phase >= grown.phase && grown.feet.intersected(patch.feet) == patch.feet) {
            patch.feet = {};
            *link = patch.next;
        } else {
            link = &patch.next;
        }
    }
}

} // namespace scrollwork::proof
