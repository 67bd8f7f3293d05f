#pragma once

#include "widgets/markup/markup_selection.h"

#include <QWidget>

class QComboBox;
class QPushButton;
class QVBoxLayout;

namespace scrollwork {

/// Edits which event the picked trigger or block fires, and what that event does.
class EventEditor : public QWidget {
    Q_OBJECT

public:
    explicit EventEditor(MarkupSelection& selection);

private:
    class ActionRow;

    void refresh();
    void add(EventAction::Kind kind);

    MarkupSelection& m_selection;
    QComboBox* m_event;
    QVBoxLayout* m_rowLayout;
    std::vector<ActionRow*> m_rows; ///< Spare rows are hidden, not deleted, since a row may be emitting a signal.
    QPushButton* m_addUnlock;
};

} // namespace scrollwork
