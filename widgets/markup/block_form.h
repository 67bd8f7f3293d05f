#pragma once

#include "widgets/markup/markup_selection.h"

#include <QWidget>

#include <array>

class QCheckBox;
class QLabel;

namespace scrollwork {

/// The picked block's locks, and what a push against them does.
class BlockForm : public QWidget {
    Q_OBJECT

public:
    explicit BlockForm(MarkupSelection& selection);

private:
    void refresh();

    MarkupSelection& m_selection;
    QLabel* m_heading;
    std::array<QCheckBox*, 4> m_locks{}; ///< By side.
    QLabel* m_push;
    QWidget* m_events;
};

} // namespace scrollwork
