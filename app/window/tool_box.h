#pragma once

#include "widgets/actions/actions.h"
#include "widgets/canvas/canvas.h"

#include <QAction>
#include <QWidget>

class QActionGroup;
class QBoxLayout;
class QLabel;

namespace scrollwork {

class ToolRail;

/// The canvas, with the tools down its side and the current tool's options above it.
class ToolBox : public QWidget {
    Q_OBJECT

public:
    /// Creates a tool's row of options, when the tool is first chosen.
    using Options = std::function<QWidget*()>;

    ToolBox(Canvas& canvas, Actions& actions);

    /// Takes over `tool` if nothing owns it. The first one added starts as the current tool.
    QAction* add(const ActionSpec& spec, Overlay* tool, const QString& hint, const Options& options);
    void separate();
    /// Adds a control at the far end of the options bar, where it stays whatever the tool.
    void addPermanent(QWidget* widget);
    void addBelowCanvas(QWidget* bar);

    QAction* current() const;
    bool selecting() const;
    void choose(const QString& id) { m_actions[id]->trigger(); }
    /// Also serves for a tool that has no button, until restoreTool() is called or another tool is chosen.
    void activate(Overlay* tool, const QString& name, const QString& hint, QWidget* options = nullptr);

    void restoreTool() { current()->trigger(); }

signals:
    void hintChanged(const QString& hint);

private:
    Canvas& m_canvas;
    Actions& m_actions;
    QActionGroup* m_group;
    ToolRail* m_rail;
    QLabel* m_name;
    QBoxLayout* m_bar;
    QWidget* m_options = nullptr;
};

} // namespace scrollwork
