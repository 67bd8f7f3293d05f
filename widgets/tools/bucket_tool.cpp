#include "widgets/tools/bucket_tool.h"

namespace scrollwork {

// The ghost is one cell, since previewing the whole fill on every move would hide the level.
Project BucketTool::projectAfterClick(const Pointer& pointer, const Paint& paint) const {
    Project project = m_document.committed();
    paintRegion(project, m_document.levelId(), paint, Region(CellRect::at(pointer.cell)),
                paint.footprintAt(pointer.cell).corner());
    return project;
}

void BucketTool::beginPainting(const Pointer& pointer, const Paint& paint) {
    Project project = m_document.committed();
    if (pointer.modifiers & Qt::ShiftModifier && paint.selection)
        paintRegion(project, m_document.levelId(), paint, *paint.selection, paint.selection->frame().corner());
    else
        bucketFill(project, m_document.levelId(), paint, pointer.cell);
    m_document.setDraft(std::move(project));
}

} // namespace scrollwork
