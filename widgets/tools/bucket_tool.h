#pragma once

#include "widgets/tools/paint_tool.h"

namespace scrollwork {

/// Flood-fills from the clicked cell or, with Shift, fills the selection.
class BucketTool : public PaintTool {
    Q_OBJECT

public:
    using PaintTool::PaintTool;

protected:
    Project projectAfterClick(const Pointer& pointer, const Paint& paint) const override;
    void beginPainting(const Pointer& pointer, const Paint& paint) override;
    QString undoLabel() const override { return tr("Fill"); }
};

} // namespace scrollwork
