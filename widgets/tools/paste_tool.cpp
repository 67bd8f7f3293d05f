#include "widgets/tools/paste_tool.h"

#include <QKeyEvent>

namespace scrollwork {

PasteTool::PasteTool(const ToolContext& context) : Tool(context) {
    const auto outdate = [this] {
        if (std::exchange(m_paste, std::nullopt))
            emit finished();
    };
    connect(&m_document, &Document::levelOpened, this, outdate);
    connect(&m_document, &Document::changed, this, [this, outdate](const Changes& changes) {
        if (changes.redrawsAllOf(m_document.levelId()))
            outdate();
    });
}

void PasteTool::setPaste(Paste paste) {
    m_paste = std::move(paste);
}

bool PasteTool::turn(Flips flips) {
    if (m_paste)
        m_paste = turned(std::move(*m_paste), flips, m_document.project().tileSize);
    return m_paste.has_value();
}

void PasteTool::setCurrent(bool current) {
    if (!current)
        m_paste.reset();
}

CellRect PasteTool::footprintAt(const Pointer& pointer) const {
    return m_paste ? CellRect::at(pointer.cell - CellRect::at({}, m_paste->size).centre(), m_paste->size) : CellRect{};
}

std::optional<Project> PasteTool::ghost(const Pointer& pointer) const {
    if (!m_paste || m_paste->size.area() > mostGhostCells)
        return std::nullopt;
    Project project = m_document.committed();
    placePaste(project, m_document.levelId(), *m_paste, footprintAt(pointer).corner());
    return project;
}

bool PasteTool::press(const Pointer& pointer) {
    if (pointer.button == Qt::LeftButton && m_paste)
        m_document.edit(tr("Paste"), [&](Project& project) {
            placePaste(project, m_document.levelId(), *m_paste, footprintAt(pointer).corner());
        });
    else
        emit finished();
    return false;
}

bool PasteTool::wantsKey(const QKeyEvent& event) const {
    return event.key() == Qt::Key_Escape;
}

} // namespace scrollwork
