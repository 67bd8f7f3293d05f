#pragma once

#include "widgets/library/sheet_view.h"

class QLabel;

namespace scrollwork {

/// The sheet under a line that names its library.
class LibraryPanel : public QWidget {
    Q_OBJECT

public:
    LibraryPanel(Document& document, Brush& brush);

    /// Its actions make up its context menu.
    SheetView& sheet() { return *m_sheet; }
    void addButton(QAction* action);
    /// While on, dragging moves tiles.
    void setArranging(bool on);

private:
    SheetView* m_sheet;
    QWidget* m_header;
    QLabel* m_arrangingHint;
};

} // namespace scrollwork
