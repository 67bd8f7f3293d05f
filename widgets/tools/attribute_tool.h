#pragma once

#include "widgets/tools/tool.h"

namespace scrollwork {

/// Sets the brush's attribute bits on the tiles that the left button passes over, and clears them with the right.
class AttributeTool : public Tool {
    Q_OBJECT

public:
    using Tool::Tool;

    void setCurrent(bool current) override { m_brush.setOption(&BrushOptions::paintsAttributes, current); }
    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;

private:
    CellPos m_last;
    bool m_touchedTile = false;
};

} // namespace scrollwork
