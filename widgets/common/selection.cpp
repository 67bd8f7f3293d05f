#include "widgets/common/selection.h"

namespace scrollwork {

Selection::Selection(Document& document, QObject* parent) : QObject(parent), m_document(document) {
    connect(&document, &Document::replaced, this, [this] { m_pinned.clear(); });
    connect(&document, &Document::levelOpened, this, &Selection::clear);
    connect(&document, &Document::changed, this, [this] {
        if (m_region && m_document.level().size() != m_levelSize)
            clear();
    });
    connect(&document, &Document::travelled, this, [this] {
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
    m_region = Region::build(bounds, [&](CellPos at) { return region.bitsFrom(at); });
    if (m_region->empty())
        m_region.reset();
    if (const CellRect area = before.united(bounds); !area.empty())
        emit changed(area);
}

void Selection::pinToHistory() {
    constexpr std::size_t mostPinned = 32;
    m_pinned.push_front({m_document.committed(), m_document.levelId(), m_region.value_or(Region())});
    if (m_pinned.size() > mostPinned)
        m_pinned.pop_back();
}

} // namespace scrollwork
