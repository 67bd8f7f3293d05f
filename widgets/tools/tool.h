#pragma once

#include "widgets/document/brush.h"
#include "widgets/document/selection.h"
#include "widgets/view/overlay.h"

namespace scrollwork {

/// A larger ghost would take over a frame to update, so only its outline is shown.
constexpr int mostGhostCells = 256 * 256;

struct ToolContext {
    Document& document;
    Brush& brush;
    Selection& selection;
};

/// An overlay that frames the cells it is about to act on.
class Tool : public Overlay {
    Q_OBJECT

public:
    explicit Tool(const ToolContext& context);

    void paint(QPainter& painter, const Viewport& view, PixelRect exposed) const override;
    void hover(const std::optional<Pointer>& pointer) override;
    void cancel() override;
    bool worksInLayer() const override { return true; }

protected:
    /// What a click at `pointer` would cover.
    virtual CellRect footprintAt(const Pointer& pointer) const { return CellRect::at(pointer.cell); }
    /// With `measured`, the frame is captioned with its size.
    void setFrame(CellRect cells, bool measured = false);

    /// Why the current layer cannot be changed now, if so.
    std::optional<QString> layerRefusal() const;

    Document& m_document;
    Brush& m_brush;
    Selection& m_selection;

private:
    CellRect m_frame;
    bool m_measured = false;
};

} // namespace scrollwork
