#pragma once

#include "core/paint/matching.h"
#include "widgets/tools/tool.h"

namespace scrollwork {

/// Selects cells: Shift adds, Ctrl subtracts and both intersect. Dragging the selection moves what is in it, or with
/// Ctrl or Alt held on the way, a copy.
class SelectTool : public Tool {
    Q_OBJECT

public:
    enum class Kind { Rectangle, Wand, SameTile };

    SelectTool(const ToolContext& context, Kind kind) : Tool(context), m_kind(kind) {}

    std::optional<Qt::CursorShape> cursorAt(const Pointer& pointer) const override;
    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void cancel() override;

protected:
    CellRect footprintAt(const Pointer& pointer) const override;

private:
    bool grabs(const Pointer& pointer) const;
    Region chosenBy(const Pointer& pointer);
    void select(const Pointer& pointer);
    void dragBlock(const Pointer& pointer);

    Kind m_kind;
    LevelId m_level;
    Pointer m_from;
    Pointer m_last;
    Region m_before;
    std::optional<Block> m_draggedBlock;
    bool m_hasMoved = false;
    CellSet m_touched; ///< The cell values dragged over so far. The wand and the same-tile tool match all of them.
    Grid m_cells;      ///< The layer's, as seen from the library of the cell where the drag began.
};

} // namespace scrollwork
