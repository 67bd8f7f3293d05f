#include "widgets/library/library_panel.h"

#include "widgets/controls/elided_label.h"
#include "widgets/controls/form_dialog.h"
#include "widgets/controls/tool_strip.h"

#include <QBoxLayout>
#include <QToolButton>

namespace scrollwork {

LibraryPanel::LibraryPanel(Document& document, Brush& brush)
    : m_sheet(new SheetView(document, brush)), m_header(toolStrip({})) {
    auto* title = new ElidedLabel;
    title->setContentsMargins(4, 0, 0, 0);
    QComboBox* libraries = nameBox(tr("Library to paint from"));
    libraries->setToolTip(tr("The library to paint from. A layer may have tiles of several."));
    static_cast<QBoxLayout*>(m_header->layout())->addWidget(libraries, 1);
    static_cast<QBoxLayout*>(m_header->layout())->addWidget(title, 1);
    stackInto(this, {m_header, m_sheet}, m_sheet);

    const auto describe = [&brush, title] {
        const std::vector<int> tiles = brush.tiles();
        const QString chosen = tiles.empty()      ? tr("empty brush")
                               : tiles.size() > 1 ? tr("%n tile(s) chosen", nullptr, int(tiles.size()))
                                                  : tr("tile %1").arg(tiles.front());
        title->setText(chosen);
    };
    connect(&brush, &Brush::stampChanged, this, describe);
    describe();

    const auto list = [&document, libraries] {
        listNames(*libraries, document.project().libraries, document.libraryId());
    };
    connect(&document, &Document::layerSelected, this, list);
    document.whenChanged({&Changes::art}, this, list);
    connect(libraries, &QComboBox::activated, this,
            [&document, libraries] { document.selectLibrary(chosenId<Library>(libraries)); });
    list();
}

void LibraryPanel::addButton(QAction* action) {
    m_header->layout()->addWidget(toolButton(action));
}

} // namespace scrollwork
