#include "widgets/controls/tool_strip.h"

#include "widgets/theme/icons.h"

#include <QAction>
#include <QBoxLayout>
#include <QToolButton>

namespace scrollwork {

QToolButton* toolButton(QAction* action, bool labelled) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setAutoRaise(true);
    button->setIconSize({16, 16});
    button->setFocusPolicy(Qt::TabFocus);
    button->setAccessibleName(action->iconText());
    if (labelled)
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    return button;
}

QWidget* toolStrip(const QList<QAction*>& actions) {
    QList<QWidget*> buttons;
    for (QAction* action : actions)
        buttons.append(action ? toolButton(action) : nullptr);
    QWidget* strip = widgetRow(buttons, 1);
    strip->layout()->setContentsMargins(4, 2, 4, 2);
    return strip;
}

QWidget* widgetRow(const QList<QWidget*>& widgets, int spacing) {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->setSpacing(spacing);
    for (QWidget* widget : widgets) {
        if (widget)
            layout->addWidget(widget);
        else
            layout->addStretch();
    }
    return row;
}

void stackInto(QWidget* panel, const QList<QWidget*>& widgets, QWidget* growing) {
    auto* layout = new QVBoxLayout(panel);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    for (QWidget* widget : widgets)
        layout->addWidget(widget, widget == growing);
}

QToolButton* iconButton(const QString& icon, const QString& name, QObject* receiver, const std::function<void()>& run) {
    auto* action = new QAction(themedIcon(icon), name);
    QToolButton* button = toolButton(action);
    action->setParent(button);
    QObject::connect(action, &QAction::triggered, receiver, run);
    return button;
}

} // namespace scrollwork
