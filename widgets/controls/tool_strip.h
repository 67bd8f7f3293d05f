#pragma once

#include <QList>

#include <functional>

class QAction;
class QObject;
class QToolButton;
class QWidget;

namespace scrollwork {

/// A small flat button that follows the action. With `labelled` it shows the action's text beside the icon.
QToolButton* toolButton(QAction* action, bool labelled = false);

/// The same for a command that has no action. `name` is its tooltip too.
QToolButton* iconButton(const QString& icon, const QString& name, QObject* receiver, const std::function<void()>& run);

/// A compact row of icon buttons. A null action leaves a gap that takes up the spare width.
QWidget* toolStrip(const QList<QAction*>& actions);

/// Widgets side by side with no margin. A null one leaves a gap that takes up the spare width.
QWidget* widgetRow(const QList<QWidget*>& widgets, int spacing = 4);

/// Widgets from top to bottom with no margin; `growing` takes up the spare height.
void stackInto(QWidget* panel, const QList<QWidget*>& widgets, QWidget* growing);

} // namespace scrollwork
