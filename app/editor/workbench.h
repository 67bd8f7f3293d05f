#pragma once

#include "app/editor/docks.h"
#include "app/editor/tool_box.h"
#include "widgets/canvas/canvas.h"
#include "widgets/canvas/spotlight.h"
#include "widgets/tools/tool.h"

#include <QMainWindow>

namespace scrollwork {

/// The parts of the window that each feature plugs into.
struct Workbench {
    QMainWindow& window;
    Document& document;
    Actions& actions;
    Brush& brush;
    Selection& selection;
    Canvas& canvas;
    Spotlight& spotlight;
    Docks& docks;
    ToolBox& tools;

    Easel easel() const { return {document, brush, selection}; }

    QDockWidget* addDock(const QString& id, const QString& title, QWidget* widget, DockPlace place) const {
        return docks.add(id, title, widget, place);
    }
    /// `hint` shows in the status bar, and `options`, if any, above the canvas, while the tool is current.
    QAction* addTool(const ActionSpec& spec, Overlay* tool, const QString& hint, QWidget* options = nullptr) const {
        return tools.add(spec, tool, hint, options);
    }
};

} // namespace scrollwork
