#pragma once

#include "app/window/docks.h"
#include "app/window/main_window.h"
#include "app/window/tool_box.h"
#include "widgets/canvas/area_highlight.h"
#include "widgets/canvas/canvas.h"
#include "widgets/controls/lazy_panel.h"
#include "widgets/controls/tool_strip.h"
#include "widgets/library/library_panel.h"
#include "widgets/library/sheet_view.h"
#include "widgets/tools/tool.h"

namespace scrollwork {

/// The parts of the window that each feature plugs into.
struct Workbench {
    MainWindow& window;
    Document& document;
    Actions& actions;
    Brush& brush;
    Selection& selection;
    Canvas& canvas;
    AreaHighlight& highlight;
    Docks& docks;
    ToolBox& tools;
    LibraryPanel& library;

    ToolContext toolContext() const { return {document, brush, selection}; }
    /// Its actions make up its context menu.
    SheetView& tileSheet() const { return library.sheet(); }

    QWidget* actionStrip(const QStringList& ids) const;

    QDockWidget* addDock(const QString& id, const QString& title, QWidget* widget, DockPlace place) const {
        return docks.add(id, title, widget, place);
    }
    /// For a panel that is not in sight when the window opens: `make` is called when it first is.
    LazyPanel* addLazyDock(const QString& id, const QString& title, std::function<QWidget*()> make,
                           DockPlace place) const;
    /// Reveals an editor with enough room to work in, and gives it the keyboard. The canvas keeps its middle in sight.
    void openEditor(LazyPanel& editor) const;
    /// `hint` shows in the status bar, and `options`, if any, above the canvas, while the tool is current.
    QAction* addTool(const ActionSpec& spec, Overlay* tool, const QString& hint,
                     const ToolBox::Options& options = {}) const {
        return tools.add(spec, tool, hint, options);
    }
};

} // namespace scrollwork
