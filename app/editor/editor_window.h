#pragma once

#include "app/files/project_files.h"

namespace scrollwork {

/// One editor: a document and the window onto it.
class EditorWindow : public QObject {
    Q_OBJECT

public:
    /// Holds a blank project until files().sync() opens a real one.
    EditorWindow();
    explicit EditorWindow(LoadedProject first) : EditorWindow() { m_files->sync().open(std::move(first)); }
    ~EditorWindow() override;

    Workbench& bench() { return m_bench; }
    ProjectFiles& files() { return *m_files; }

private:
    void addMainToolBar();

    // Before the window, so that they outlive its widgets.
    Document m_document;
    Brush m_brush{m_document};
    Selection m_selection{m_document};
    MainWindow m_window;
    Actions* m_actions = new Actions(&m_window);
    Canvas* m_canvas = new Canvas(m_document, m_brush, m_selection);
    Workbench m_bench;
    ProjectFiles* m_files;
};

} // namespace scrollwork
