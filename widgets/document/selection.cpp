#include "widgets/document/selection.h"

#include "core/levels/layers.h"

namespace scrollwork {

Selection::Selection(Document& document) : m_document(document) {
    connect(&document, &Document::replaced, this, [this] { m_pinned.clear(); });
    connect(&document, &Document::levelOpened, this, &Selection::clear);
    connect(&document, &Document::changed, this, [this] {
        if (m_region && m_document.level().size() != m_levelSize)
            clear();
    });
    connect(&document, &Document::undoneOrRedone, this, [this] {
        const auto pinned = std::ranges::find_if(m_pinned, [this](const Pinned& entry) {
            return entry.level == m_document.levelId() && entry.project == m_document.committed();
        });
        if (m_region && pinned != m_pinned.end())
            set(pinned->region);
    });
}

void Selection::set(const Region& region) {
    const CellRect before = m_region ? m_region->frame() : CellRect{};
    const CellRect bounds = region.bounds().intersected(m_document.level().bounds());
    m_levelSize = m_document.level().size();
    m_region = region.cutTo(bounds);
    if (m_region->empty())
        m_region.reset();
    if (const CellRect area = before.united(bounds); !area.empty())
        emit changed(area);
}

std::optional<Block> Selection::block(const Brush& brush) const {
    if (!m_region)
        return std::nullopt;
    const Level& level = m_document.level();
    std::vector<int> layers = editableLayers(level);
    if (!m_spansLayers)
        std::erase_if(layers, [this](int layer) { return layer != m_document.layerIndex(); });
    const bool withObjects = m_spansLayers || std::ranges::count(layers, level.backgroundLayer()) > 0;
    return Block{level.id, std::move(layers), *m_region, withObjects, brush.options().retilesTerrain};
}

void Selection::pinToHistory(const Region& region) {
    constexpr std::size_t mostPinned = 32;
    m_pinned.push_front({m_document.committed(), m_document.levelId(), region});
    if (m_pinned.size() > mostPinned)
        m_pinned.pop_back();
}

} // namespace scrollwork
