#pragma once

#include "widgets/document/document.h"

#include <QListView>

namespace scrollwork {

/// Every step that can be undone or redone. A click goes there.
class HistoryPanel : public QListView {
    Q_OBJECT

public:
    explicit HistoryPanel(Document& document);
};

} // namespace scrollwork
