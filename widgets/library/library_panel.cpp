#include "widgets/library/library_panel.h"

#include "widgets/controls/elided_label.h"
#include "widgets/controls/tool_strip.h"

#include <QBoxLayout>
#include <QToolButton>

namespace scrollwork {

LibraryPanel::LibraryPanel(Document& document, Brush& brush)
    : m_sheet(new SheetView(document, brush)), m_header(toolStrip({})) {
    auto* title = new ElidedLabel;
    title->setContentsMargins(4, 0, 0, 0);
    static_cast<QBoxLayout*>(m_header->layout())->addWidget(title, 1);
    stackInto(this, {m_header, m_sheet}, m_sheet);

    const auto describe = [&document, &brush, title] {
        const std::vector<int> tiles = brush.tiles();
        const QString chosen = tiles.empty()      ? tr("empty brush")
                               : tiles.size() > 1 ? tr("%n tile(s) chosen", nullptr, int(tiles.size()))
                                                  : tr("tile %1").arg(tiles.front());
        title->setText(QString::fromStdString(document.library().name) + " · " + chosen);
    };
    connect(&brush, &Brush::stampChanged, this, describe);
    describe();
}

void LibraryPanel::addButton(QAction* action) {
    m_header->layout()->addWidget(toolButton(action));
}

} // namespace scrollwork
