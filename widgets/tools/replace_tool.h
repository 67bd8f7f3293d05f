#pragma once

#include "widgets/tools/paint_tool.h"

namespace scrollwork {

/// Puts the brush's tile in place of every cell that has the tile clicked, in this level or in all of them.
class ReplaceTool : public PaintTool {
    Q_OBJECT

public:
    using PaintTool::PaintTool;

protected:
    Paint paintFor(const Pointer& pointer) const override;
    void beginPainting(const Pointer& pointer, const Paint& paint) override;
    QString undoLabel() const override { return tr("Replace tile"); }
};

} // namespace scrollwork
