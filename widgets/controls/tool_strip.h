#pragma once

#include <QList>

class QAction;
class QToolButton;
class QWidget;

namespace scrollwork {

/// A small flat button that follows the action. With `labelled` it shows the action's text beside the icon.
QToolButton* toolButton(QAction* action, bool labelled = false);

/// A compact row of icon buttons. A null action leaves a gap that takes up the spare width.
QWidget* toolStrip(const QList<QAction*>& actions);

/// Widgets side by side with no margin. A null one leaves a gap that takes up the spare width.
QWidget* widgetRow(const QList<QWidget*>& widgets, int spacing = 4);

/// Widgets from top to bottom with no margin; `growing` takes up the spare height.
void stackInto(QWidget* panel, const QList<QWidget*>& widgets, QWidget* growing);

} // namespace scrollwork
