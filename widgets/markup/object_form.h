#pragma once

#include "widgets/markup/markup_selection.h"

#include <QWidget>

#include <array>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace scrollwork {

class EventEditor;

class ObjectForm : public QWidget {
    Q_OBJECT

public:
    explicit ObjectForm(MarkupSelection& selection);

signals:
    void revealRequested(scrollwork::PixelRect area);

private:
    QLayout* boundsRow();
    QWidget* warpRow();
    void edit(const QString& label, const std::function<void(Object&)>& change);
    void refresh();

    MarkupSelection& m_selection;
    QFormLayout* m_form;
    QLabel* m_heading;
    QLineEdit* m_name;
    std::array<QSpinBox*, 4> m_bounds{}; ///< Left, top, width and height.
    QCheckBox* m_facesLeft;
    QComboBox* m_toLevel;
    EventEditor* m_events;
};

} // namespace scrollwork
