#pragma once

#include "widgets/markup/focus.h"

#include <QWidget>

class QComboBox;
class QPushButton;
class QVBoxLayout;

namespace scrollwork {

/// Says which event the picked trigger or block fires, and what that event does.
class EventEditor : public QWidget {
    Q_OBJECT

public:
    explicit EventEditor(MarkupFocus& focus, QWidget* parent = nullptr);

private:
    class ActionRow;

    void refresh();
    void add(EventAction::Kind kind);

    MarkupFocus& m_focus;
    QComboBox* m_event;
    QVBoxLayout* m_rowLayout;
    std::vector<ActionRow*> m_rows; ///< Spare ones are hidden, so that a row outlives its own signals.
    QPushButton* m_addUnlock;
};

} // namespace scrollwork
