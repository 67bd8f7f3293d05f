#pragma once

#include "widgets/library/sheet_view.h"

namespace scrollwork {

/// The sheet under a line in which its library is chosen.
class LibraryPanel : public QWidget {
    Q_OBJECT

public:
    LibraryPanel(Document& document, Brush& brush);

    /// Its actions make up its context menu.
    SheetView& sheet() { return *m_sheet; }
    void addButton(QAction* action);

private:
    SheetView* m_sheet;
    QWidget* m_header;
};

} // namespace scrollwork
