#include "core/proof/flood.h"

namespace scrollwork::proof {

AxisZones::AxisZones(int tile, std::vector<int> offsets) : m_tile(tile), m_offsets(std::move(offsets)) {
    for (int& offset : m_offsets)
        offset = floorMod(offset, tile);
    std::ranges::sort(m_offsets);
    m_offsets.erase(std::unique(m_offsets.begin(), m_offsets.end()), m_offsets.end());
}

int AxisZones::zoneOf(int position) const {
    const int tiles = floorDiv(position, m_tile);
    int zone = tiles * int(m_offsets.size()) - 1;
    for (const int offset : m_offsets)
        zone += offset <= position - tiles * m_tile;
    return zone;
}

int AxisZones::startOf(int zone) const {
    const int count = int(m_offsets.size());
    const int tiles = floorDiv(zone, count);
    return tiles * m_tile + m_offsets[zone - tiles * count];
}

Flood::Flood(AxisZones across, AxisZones down, int phaseCount, int firstFall, Precision precision)
    : m_across(std::move(across)), m_down(std::move(down)), m_firstFall(firstFall),
      m_mostApart(precision == Precision::Fine ? 24 : 1), m_waiting(phaseCount) {}

FootRect Flood::zoneAround(game::FinePos foot) const {
    const int column = m_across.zoneOf(foot.x);
    const int row = m_down.zoneOf(foot.y);
    return FootRect::fromEdges(m_across.startOf(column), m_down.startOf(row), m_across.startOf(column + 1),
                               m_down.startOf(row + 1));
}

void Flood::add(FootRect feet, int phase) {
    forEachZone(feet, [&](FootRect part, std::uint64_t zone) { addInZone(part, zone, phase); });
}

void Flood::addInZone(FootRect feet, std::uint64_t zone, int phase) {
    int& first = m_index[zone | std::uint64_t(std::min(phase, m_firstFall))];
    int own = KeyIndex::none;
    int peers = 0;
    for (int index = first; index != KeyIndex::none; index = m_entries[index].next) {
        const Entry& entry = m_entries[index];
        if (entry.phase <= phase && entry.feet.intersected(feet) == feet)
            return;
        if (entry.phase != phase || own != KeyIndex::none)
            continue;
        if (++peers == m_mostApart || (entry.feet.x == feet.x && entry.feet.width == feet.width) ||
            entry.feet.intersected(feet) == entry.feet)
            own = index;
    }
    if (own == KeyIndex::none) {
        m_entries.push_back({feet, first, std::int16_t(phase)});
        own = first = int(m_entries.size()) - 1;
    }
    Entry& entry = m_entries[own];
    entry.feet = entry.feet.united(feet);
    if (!entry.queued) {
        entry.queued = true;
        m_waiting[phase].push_back(own);
        ++m_waitingCount;
    }
    if (m_mostApart > 1)
        dropContained(first, entry);
}

void Flood::dropContained(int& first, const Entry& grown) {
    for (int* link = &first; *link != KeyIndex::none;) {
        Entry& entry = m_entries[*link];
        if (&entry != &grown && entry.phase >= grown.phase && grown.feet.intersected(entry.feet) == entry.feet) {
            entry.feet = {};
            *link = entry.next;
        } else {
            link = &entry.next;
        }
    }
}

} // namespace scrollwork::proof
