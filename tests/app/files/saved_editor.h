#pragma once

#include "app/editor/editor_window.h"
#include "core/storage/save_project.h"
#include "tests/support/file_checks.h"
#include "tests/support/qt/dialog_responder.h"
#include "tests/support/qt/wait_until.h"
#include "tests/support/text_grid.h"
#include "widgets/controls/form_dialog.h"

#include <QMessageBox>
#include <QPushButton>
#include <QSettings>
#include <QTest>
#include <gmock/gmock.h>

namespace scrollwork::test {

/// A window on a saved project of three levels, in a folder with an awkward name.
class SavedEditor : public testing::Test {
protected:
    void SetUp() override {
        QSettings().clear();
        std::filesystem::remove_all(recoveryRoot());
        for (const char* name : {"Two", "Three"}) {
            Level copy = first.levels[0];
            copy.name = name;
            add(first, copy);
        }
        saveProject(first, file);
        start();
    }
    void TearDown() override { EXPECT_THAT(answers, testing::IsEmpty()); }

    /// The window before it goes without being closed, as in a crash.
    void start() {
        editor.reset();
        editor = std::make_unique<EditorWindow>(loadFile(QFileInfo(file).filePath(), nullptr).value());
        editor->bench().window.show();
    }
    Document& document() const { return editor->bench().document; }
    void command(const char* id) const { editor->bench().actions[id]->trigger(); }

    static Project painted(Project project, int level, CellPos cell, int tile = 9) {
        project.levels.edit(level).layers[0].cells.set(cell, Cell(tile));
        return project;
    }
    void paint(int level, CellPos cell) const {
        document().edit("Paint", [&](Project& project) { project = painted(project, level, cell); });
    }
    Project onDisk() const { return openFile(file).project; }
    /// Gives a file dialog the next answer as its file, or presses the button that has it as its text.
    /// A form is accepted as it is.
    void answer(QWidget& dialog) {
        auto* box = qobject_cast<QMessageBox*>(&dialog);
        auto* files = qobject_cast<QFileDialog*>(&dialog);
        if (auto* form = qobject_cast<FormDialog*>(&dialog))
            return form->accept();
        if (!box && !files)
            return;
        asked += box ? box->text().toStdString() : "";
        // A question that comes unasked must not take a tool's key for an answer.
        for (const QAbstractButton* button :
             box && box->text().contains("you have unsaved") ? box->buttons() : QList<QAbstractButton*>())
            EXPECT_TRUE(button->shortcut().isEmpty());
        const QString next = answers.isEmpty() ? QString() : answers.takeFirst();
        if (files && !next.isEmpty())
            return chooseInDialog(*files, next);
        for (QPushButton* button : dialog.findChildren<QPushButton*>())
            if (button->text().remove('&') == next)
                return QTest::mouseClick(button, Qt::LeftButton);
        ADD_FAILURE() << "no answer to: " << asked;
        dialog.close();
    }

    ScratchFolder scratch;
    std::filesystem::path folder = scratch / "Étage 1/地図";
    std::filesystem::path file = folder / "A.scrollwork";
    Project first = projectOf({"1234", "5678"});
    QStringList answers;
    std::string asked;
    DialogResponder dialogs{[this](QWidget& dialog) { answer(dialog); }};
    std::unique_ptr<EditorWindow> editor;
};

} // namespace scrollwork::test
