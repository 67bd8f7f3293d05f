#include "widgets/tools/replace_tool.h"

#include "core/library/usage.h"

namespace scrollwork {

Paint ReplaceTool::paintFor(const Pointer& pointer) const {
    Paint paint = PaintTool::paintFor(pointer);
    paint.mode = PaintMode::Pattern;
    paint.stamp = paint.stamp.copied(CellRect::at({}));
    paint.mirror = {};
    if (m_brush.options().replacesEverywhere)
        paint.selection.reset();
    return paint;
}

void ReplaceTool::beginPainting(const Pointer& pointer, const Paint& paint) {
    const auto [library, clicked] = m_document.layer().at(pointer.cell);
    if (clicked.empty()) {
        emit m_document.notice(tr("This layer has no tile there to replace."));
        return;
    }
    Project project = m_document.committed();
    std::int64_t cells = 0;
    int levels = 0;
    for (const LevelId level : project.levels.ids()) {
        if (level != m_document.levelId() && !m_brush.options().replacesEverywhere)
            continue;
        const std::int64_t count = replaceTile(project, level, library, clicked.tile(), paint.stamp.at({}),
                                               paint.selection ? &*paint.selection : nullptr, paint.library);
        cells += count;
        levels += count > 0;
    }
    m_document.setDraft(std::move(project));
    emit m_document.notice(tr("Replaced tile %1. Cells: %2, levels: %3.").arg(clicked.tile()).arg(cells).arg(levels));
}

} // namespace scrollwork
