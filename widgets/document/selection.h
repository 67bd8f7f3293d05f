#pragma once

#include "core/paint/blocks.h"
#include "widgets/document/brush.h"

#include <deque>

namespace scrollwork {

/// The selected cells of the open level.
class Selection : public QObject {
    Q_OBJECT

public:
    explicit Selection(Document& document);

    /// Never an empty region, nor one that reaches outside the level.
    const std::optional<Region>& region() const { return m_region; }
    void set(const Region& region);
    void clear() { set({}); }

    /// Whether moving, cutting and copying take all layers that are neither hidden nor locked, with their objects.
    bool spansLayers() const { return m_spansLayers; }
    void setSpansLayers(bool all) { m_spansLayers = all; }

    /// The selected cells of the layers that a move or a cut would take, if anything is selected. Objects go with the
    /// layer that they stand on.
    std::optional<Block> block(const Brush& brush) const;

    /// Restores `region` as the selection whenever undo or redo returns to the current project.
    void pinToHistory(const Region& region);

signals:
    void changed(scrollwork::CellRect area);

private:
    struct Pinned {
        Project project;
        LevelId level;
        Region region;
    };

    Document& m_document;
    std::optional<Region> m_region;
    CellSize m_levelSize;
    bool m_spansLayers = false;
    std::deque<Pinned> m_pinned;
};

} // namespace scrollwork
