#include "app/editor/editor_window.h"
#include "core/formats/project/project_files.h"
#include "core/storage/save_project.h"
#include "tests/app/editor/monkey.h"
#include "tests/support/qt/wait_until.h"
#include "tests/support/scratch_folder.h"

#include <QDir>
#include <QSettings>
#include <QTest>
#include <gtest/gtest.h>

namespace scrollwork::test {
namespace {

int numberFrom(const char* variable, int usual) {
    return qEnvironmentVariableIsSet(variable) ? qEnvironmentVariableIntValue(variable) : usual;
}

TEST(Monkey, BreaksNothingAndUndoRestoresTheFirstBytes) {
    const int events = numberFrom("SCROLLWORK_MONKEY_EVENTS", 2'500);
    const ScratchFolder folder;
    const QByteArray home = qgetenv("HOME");
    qputenv("HOME", folder.path().c_str());
    QSettings().clear();
    saveProject(openSample(Sample::Lantern), folder / "Lantern.scrollwork");
    EditorWindow editor(loadFile(QFileInfo(folder / "Lantern.scrollwork").filePath(), nullptr).value());
    Document& document = editor.bench().document;
    editor.bench().window.resize(1366, 740);
    editor.bench().window.show();
    ASSERT_TRUE(waitUntil([&] { return editor.bench().window.isActiveWindow(); }));

    std::vector<Bytes> first = packProject(document.committed());
    int edits = 0;
    QObject scope;
    QObject::connect(&document, &Document::replaced, &scope, [&] { first = packProject(document.committed()); });
    Monkey monkey(editor.bench(), folder.path(), numberFrom("SCROLLWORK_MONKEY_SEED", 1994));
    for (int sent = 0; sent < events;) {
        monkey.playUntil(sent = std::min(events, sent + 2'500));
        const Project reached = document.committed();
        ASSERT_TRUE(unpackProject(packProject(reached), "saved") == reached) << "after " << sent << " events";
        const int steps = document.history().position();
        edits += steps;
        for (int step = 0; step < steps; ++step)
            document.undo();
        ASSERT_TRUE(packProject(document.committed()) == first) << "after " << sent << " events";
        // Otherwise the panels would soon all be closed, and the keys given away.
        editor.bench().actions["view.resetPanels"]->trigger();
        std::cout << sent << " events, " << edits << " edits undone" << std::endl;
    }
    EXPECT_GT(edits, events / 1000);
    EXPECT_GT(monkey.keysInMidDrag(), 0);
    qputenv("HOME", home);
}

} // namespace
} // namespace scrollwork::test
