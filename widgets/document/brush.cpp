#include "widgets/document/brush.h"

#include "core/library/renumbering.h"
#include "core/paint/stamps.h"

namespace scrollwork {
namespace {

/// The first tile with more than one colour, so that the first click paints something visible.
Cell firstDrawnTile(const Library& library) {
    for (int tile = 0; tile < library.tileCount(); ++tile)
        if (const Image& pixels = *library.tiles[tile].pixels;
            pixels != Image(pixels.size(), pixels.format(), pixels.pixel({})))
            return Cell(tile);
    return library.tiles.empty() ? Cell() : Cell(0);
}

} // namespace

Brush::Brush(Document& document) : m_document(document), m_libraries(document.project().libraries) {
    connect(&document, &Document::replaced, this, [this] {
        m_stamps.clear();
        m_libraries = m_document.project().libraries;
    });
    // Store the default stamp now, or drawing on a blank tile could change firstDrawnTile() and so the brush.
    const auto keepFirstStamp = [this] {
        if (!m_document.library().tiles.empty())
            m_stamps.try_emplace(m_document.libraryId(), stamp());
    };
    keepFirstStamp();
    connect(&document, &Document::layerSelected, this, keepFirstStamp);
    connect(&document, &Document::layerSelected, this, &Brush::stampChanged);
    connect(&document, &Document::levelOpened, this, [this] { setOption(&BrushOptions::mirrorCentre, std::nullopt); });
    connect(&document, &Document::changed, this, [this](const Changes& changes) {
        if (!changes.art)
            return;
        const Catalogue<Library> before = std::exchange(m_libraries, m_document.project().libraries);
        for (auto& [id, stamp] : m_stamps)
            if (before.find(id) && m_libraries.find(id))
                followTiles(stamp, before[id], m_libraries[id]);
        // An undo may have taken away tiles that a stamp holds.
        std::erase_if(m_stamps, [this](const auto& entry) {
            const Library* library = m_document.project().libraries.find(entry.first);
            return !library ||
                   !std::ranges::all_of(distinctCells(entry.second), [&](Cell cell) { return library->tileOf(cell); });
        });
        emit stampChanged();
    });
}

Grid Brush::stamp() const {
    const auto found = m_stamps.find(m_document.libraryId());
    return found != m_stamps.end() ? found->second : Grid({1, 1}, firstDrawnTile(m_document.library()));
}

void Brush::setStamp(const Grid& stamp) {
    if (stamp.bounds().empty())
        return;
    m_stamps[m_document.libraryId()] = stamp;
    emit stampChanged();
    emit stampChosen();
}

std::vector<int> Brush::tiles() const {
    return distinctTiles(stamp(), m_document.library());
}

std::optional<ObjectTile> Brush::firstTile() const {
    const Cell cell = stamp().at({});
    return m_document.library().tileOf(cell) ? std::optional(ObjectTile{m_document.library().id, cell}) : std::nullopt;
}

Mirror Brush::mirror() const {
    const CellSize size = m_document.level().size();
    const CellPos centre = m_options.mirrorCentre.value_or(CellPos{size.width, size.height});
    return {m_options.mirrorsAcross ? std::optional(centre.x) : std::nullopt,
            m_options.mirrorsDown ? std::optional(centre.y) : std::nullopt};
}

} // namespace scrollwork
