#include "app/editor/editor.h"

#include "app/editor/editor_window.h"
#include "widgets/application/application.h"

#include <QFileInfo>

namespace scrollwork {

int runEditor(int& argc, char** argv, const std::optional<std::filesystem::path>& file) {
    const Application application(argc, argv);

    QString wanted = file ? QFileInfo(*file).filePath() : recentFiles().value(0);
    if (!file && !QFileInfo::exists(wanted))
        wanted.clear();

    // The window is put together while the file is read, and the window manager places it while it is being filled.
    std::optional<EditorWindow> editor;
    const auto makeEditor = [&editor] { editor.emplace().bench().window.show(); };
    const std::optional<LoadedProject> loaded = wanted.isEmpty() ? std::nullopt : loadFile(wanted, nullptr, makeEditor);
    if (!editor)
        makeEditor();
    editor->files().sync().open(loaded ? *loaded : loadSample(Sample::Lantern));
    if (wanted.isEmpty())
        emit editor->bench().document.notice(EditorWindow::tr(
            "This is a sample: F5 plays it. Help > Tutorial makes a level of your own in ten minutes."));
    QTimer::singleShot(0, &*editor, [&] { editor->files().sync().offerRecovery(); });
    return Application::exec();
}

} // namespace scrollwork
