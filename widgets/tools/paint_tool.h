#pragma once

#include "widgets/tools/tool.h"

namespace scrollwork {

/// What the brush, the eraser, the bucket and the shapes share: the left button paints, and the right one picks tiles
/// from the level.
class PaintTool : public Tool {
    Q_OBJECT

public:
    using Tool::Tool;

    std::optional<Project> ghost(const Pointer& pointer) const override;
    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;

protected:
    virtual Paint paintFor(const Pointer& pointer) const;
    virtual Project projectAfterClick(const Pointer& pointer, const Paint& paint) const;
    /// These set the document's draft, which the release commits under undoLabel().
    virtual void beginPainting(const Pointer& pointer, const Paint& paint) = 0;
    virtual void continuePainting(const Pointer&) {}
    virtual QString undoLabel() const = 0;
    /// The end of a drag with the right button.
    virtual void finishPicking(CellRect cells, const Pointer& pointer);

    /// Erases as one undo step, if the layer allows it.
    void eraseBlock(CellRect cells, const Pointer& pointer, const QString& label);

private:
    std::optional<QString> refusalFor(const Paint& paint) const;
    void selectLayerAt(CellPos cell);

    CellPos m_pickedFrom;
    std::uint32_t m_seed = 1;
};

} // namespace scrollwork
