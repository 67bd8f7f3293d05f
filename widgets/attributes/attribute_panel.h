#pragma once

#include "widgets/actions/actions.h"
#include "widgets/document/brush.h"

#include <QScrollArea>

class QCheckBox;
class QLabel;

namespace scrollwork {

/// A tick box for each attribute bit of the tiles that the brush holds.
class AttributePanel : public QScrollArea {
    Q_OBJECT

public:
    AttributePanel(Document& document, Brush& brush, Actions& actions);

private:
    struct Box {
        QCheckBox* widget;
        Attributes bits;
    };

    QCheckBox* addBox(Attributes bits, const QString& text);
    void toggle(Attributes bits);
    void showNames();
    void showTicks();

    Document& m_document;
    Brush& m_brush;
    QLabel* m_subject;
    std::vector<Box> m_boxes;
};

} // namespace scrollwork
