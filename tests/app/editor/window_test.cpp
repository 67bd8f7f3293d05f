#include "app/window/problem_watch.h"
#include "core/export/export_folder.h"
#include "core/levels/rooms.h"
#include "core/storage/save_project.h"
#include "tests/support/dos_files.h"
#include "tests/support/qt/drop_file.h"
#include "tests/support/qt/small_level.h"
#include "tests/support/scratch_folder.h"
#include "widgets/painter/level_painter.h"

#include <QAbstractButton>
#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QPainter>
#include <QSpinBox>
#include <QTreeWidget>

namespace scrollwork::test {
namespace {

using Window = SmallLevelTest;

void clickRowAt(QAbstractItemView& list, int row) {
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualRect(list.model()->index(row, 0)).center());
}

TEST_F(Window, UndoOpensTheLevelThatItChangesAndLeavesTheOtherAlone) {
    clickOn("Duplicate Level");
    const LevelId second = document.levelId();
    click(at(0, 0));
    clickRowAt(control<QListWidget>("Levels"), 0);
    ASSERT_NE(document.levelId(), second);

    tap(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(document.levelId(), second);
    EXPECT_EQ(cells()[0], "........");
    EXPECT_EQ(message(), "Undone: Paint");
}

TEST_F(Window, LevelsAreAddedRenamedReorderedAndDeletedWithUndo) {
    const Project first = document.committed();
    clickOn("New Level");
    tap(Qt::Key_F2);
    QTest::keyClicks(QApplication::focusWidget(), "<b>Boss & co");
    tap(Qt::Key_Return);
    QApplication::processEvents();
    actions["level.earlier"]->trigger();
    EXPECT_EQ(document.project().levels[0].name, "<b>Boss & co");

    clickOn("Delete Level");
    EXPECT_EQ(document.committed().levels, first.levels);
    document.undo();
    EXPECT_EQ(document.level().name, "<b>Boss & co");
}

TEST_F(Window, ResizingKeepsTheLevelAgainstItsAnchor) {
    loadLevel({"12"});
    inDialog("level.resize", [](QDialog& dialog) {
        ASSERT_TRUE(waitUntil([&] { return dialog.isActiveWindow(); }));
        QTest::keyClicks(dialog.focusWidget(), "4");
        for (QAbstractButton* button : dialog.findChildren<QAbstractButton*>())
            if (button->accessibleName() == "Right")
                QTest::mouseClick(button, Qt::LeftButton);
        QTest::keyClick(&dialog, Qt::Key_Return);
    });
    EXPECT_EQ(cells(), TextGrid{"..12"});
    EXPECT_EQ(undoSteps(), 1);
}

TEST_F(Window, EachLevelRemembersItsView) {
    tap(Qt::Key_Equal, Qt::ControlModifier);
    canvas.panBy({13, 7});
    const Viewport before = canvas.view();
    clickOn("New Level");
    tap(Qt::Key_Slash, Qt::ControlModifier);
    tap(Qt::Key_Left, Qt::AltModifier);
    EXPECT_EQ(canvas.view(), before);
}

TEST_F(Window, FitShowsAllOfTheLargestLevel) {
    document.editLevel("", [](Level& level) {
        for (Layer& layer : level.layers)
            layer.cells = Grid({maxLevelSide, maxLevelSide});
    });
    tap(Qt::Key_Slash, Qt::ControlModifier);
    const PixelRect whole = pixelsOf(document.level().bounds(), 16);
    EXPECT_EQ(canvas.visiblePixels().intersected(whole), whole);
    tap(Qt::Key_F);
    click(whole.centre());
    EXPECT_EQ(shownAt({1000, 60000}), colourOfTile(0));
    tap(Qt::Key_0, Qt::ControlModifier);
    EXPECT_EQ(canvas.magnification(), 1);
}

TEST_F(Window, AnArrowAfterPaintingDuringPlayGoesBackToTheGame) {
    tap(Qt::Key_F5);
    click(at(7, 0));
    ASSERT_TRUE(canvas.hasFocus());
    tap(Qt::Key_Right);
    EXPECT_TRUE(control("Game screen").hasFocus());
}

TEST_F(Window, ThePaletteRunsACommandByName) {
    inDialog("help.commands", [](QDialog& dialog) {
        QTest::keyClicks(dialog.findChild<QLineEdit*>(), "layer dupl");
        QTest::keyClick(dialog.findChild<QLineEdit*>(), Qt::Key_Return);
    });
    EXPECT_EQ(document.level().layerCount(), 3);
}

TEST_F(Window, AKeyCanBeGivenToAnotherCommand) {
    inDialog("help.keys", [](QDialog& dialog) {
        auto* table = dialog.findChild<QTreeWidget*>();
        table->setCurrentItem(table->findItems("Eraser", Qt::MatchRecursive).at(0));
        QTest::keyClick(dialog.findChildren<QLineEdit*>().back(), Qt::Key_B);
        dialog.accept();
    });
    tap(Qt::Key_B);
    EXPECT_TRUE(actions["tool.eraser"]->isChecked());
    EXPECT_EQ(QSettings().value("keys/tool.eraser"), "B");
}

TEST_F(Window, AClickInTheHistoryGoesToThatStep) {
    for (int x = 0; x < 3; ++x)
        click(at(x, 0));
    window.findChild<QDockWidget*>("history")->raise();
    clickRowAt(control<QListView>("History"), 1);
    QApplication::processEvents();
    EXPECT_EQ(cells()[0], "0.......");
}

TEST_F(Window, AnExportThatCannotFitWritesNothingAndItsProblemLeadsToThePlace) {
    document.editLevel("", [](Level& level) {
        level.layers[1].cells = gridOf({"01234567", "89abcdef", "ghijklmn", "opqrstuv"});
    });
    const ScratchFolder folder;
    inDialog("file.exportAs", [&](QDialog& dialog) {
        auto* targets = dialog.findChild<QComboBox*>();
        targets->setCurrentIndex(targets->findText("DOS", Qt::MatchStartsWith));
        dialog.findChild<QLineEdit*>()->setText(QString::fromStdString(folder / "out"));
        dialog.accept();
    });
    EXPECT_TRUE(treeOf(folder.path()).empty());
    // The check that the edit began must not replace the export's report, whichever ends first.
    ASSERT_TRUE(waitUntil([&] { return !window.findChild<ProblemWatch*>()->isChecking(); }));
    clickRowAt(control<QListWidget>("Problems"), 0);
    EXPECT_EQ(document.layerIndex(), 1);

    tap(Qt::Key_Z, Qt::ControlModifier);
    tap(Qt::Key_E, Qt::ControlModifier);
    EXPECT_TRUE(treeOf(folder.path()).contains("out/GAME.DAT"));
}

TEST_F(Window, ADroppedGameOpensBecomesARecentFileAndIsExportedBackOverItself) {
    const ScratchFolder folder(syntheticDosGame());
    const QString file = QString::fromStdString(folder / "GAME.DAT");
    dropFile(window, file);
    ASSERT_TRUE(waitUntil([&] { return document.project().target == Target::Dos; }));
    EXPECT_EQ(recentFiles().value(0), file);

    const auto before = treeOf(folder.path());
    document.editLevel(
        "Paint", [](Level& level) { level.layers[0].cells.set({}, Cell(level.layers[0].cells.at({}).tile() ^ 1)); });
    inDialog("file.exportAs", [](QDialog& dialog) {
        dialog.findChild<QCheckBox*>()->click();
        dialog.accept();
    });
    EXPECT_TRUE(std::filesystem::exists(folder / std::string(exportBackupFolder)));
    EXPECT_NE(treeOf(folder.path()), before);
}

TEST_F(Window, NoTwoCommandsShareAKeyAndEveryIconExists) {
    std::map<QKeySequence, QString> owners;
    for (const QAction* action : actions.all()) {
        for (const QKeySequence& key : action->shortcuts()) {
            EXPECT_FALSE(key.toString().isEmpty()) << qPrintable(action->objectName());
            if (action->shortcutContext() == Qt::WindowShortcut) {
                EXPECT_TRUE(owners.try_emplace(key, action->objectName()).second) << qPrintable(key.toString());
            }
        }
        QImage blank(20, 20, QImage::Format_ARGB32_Premultiplied);
        blank.fill(0);
        EXPECT_TRUE(action->icon().isNull() || action->icon().pixmap(20).toImage() != blank)
            << qPrintable(action->objectName());
    }
    EXPECT_EQ(actions.inMenuOrder().size(), actions.all().size());
}

TEST(Canvas, HasNoSeamsAndPointsAtTheCellItShowsAtAnyScaleAndZoom) {
    TextGrid rows(30, std::string(30, '1'));
    forEachPoint(CellRect{0, 0, 30, 30}, [&](CellPos at) { rows[at.y][at.x] = char('1' + (at.x + 3 * at.y) % 9); });
    const Project project = projectOf(rows);
    for (const double scale : {1.0, 1.25, 1.5, 2.0})
        for (const double zoom : {0.375, 0.75, 1.0, 1.37, 3.0}) {
            const Viewport view{.zoom = zoom, .scroll = {7, 11}, .dotsPerUnit = scale};
            QImage screen(120, 120, QImage::Format_RGB32);
            screen.setDevicePixelRatio(scale);
            QPainter painter(&screen);
            LevelPainter levels;
            for (const QRectF& piece : {QRectF(0, 0, 33, 120), QRectF(33, 0, 87, 120)})
                levels.paint(painter, piece, view, project, project.levels[0]);
            forEachPoint(PixelRect{0, 0, 120, 120}, [&](PixelPos dot) {
                const Cell cell = project.levels[0].layers[0].cells.at(view.cellAt(QPointF(dot.x, dot.y) / scale));
                ASSERT_EQ(screen.pixel(dot.x, dot.y), rgbOf(project.palettes[0].colours[cell.tile() + 1]))
                    << scale << ' ' << zoom;
            });
        }
}

TEST_F(Window, UndoAndRedoInMidStrokeOnlyCancelTheStroke) {
    for (const int strokesBefore : {0, 1}) {
        press(at(0, 1));
        moveTo(at(3, 1));
        tap(Qt::Key_Z, Qt::ControlModifier);
        release(at(3, 1));
        EXPECT_EQ(undoSteps(), strokesBefore);
        EXPECT_EQ(cells()[1], "........");
        click(at(strokesBefore, 0));
    }
    tap(Qt::Key_Z, Qt::ControlModifier);
    press(at(0, 1));
    tap(Qt::Key_Y, Qt::ControlModifier);
    release(at(0, 1));
    EXPECT_EQ(cells()[0], "0.......");
}

TEST_F(Window, ASmallerScreenKeepsTheRoomsOverTheFloorAndSaysSo) {
    loadLevel(TextGrid(25, std::string(40, '.')));
    document.editLevel("", [](Level& level) { addBlocks(level, {0, 0, 2, 4}, [](BlockPos) { return true; }); });
    inDialog("file.settings", [](QDialog& dialog) {
        dialog.findChildren<QSpinBox*>().at(0)->setValue(256);
        dialog.findChildren<QSpinBox*>().at(1)->setValue(144);
        dialog.accept();
    });
    const Rooms& rooms = document.level().rooms;
    EXPECT_NE(findBlock(rooms, BlockLattice(rooms, {256, 144}).blockAt({639, 399})), nullptr);
    EXPECT_TRUE(message().contains("lays the room blocks out again"));
}

TEST_F(Window, AnImportsWarningGoesWithItsCauseAndTheRestCanBeDismissed) {
    std::string map = R"(<map orientation="orthogonal" width="1" height="1" tilewidth="16" tileheight="16">)";
    for (int number = 0; number < 34; ++number)
        map += concat("<layer name=\"p", number, R"(" mode="add"><data encoding="csv">0</data></layer>)");
    const ScratchFolder folder(FileTree{{"a.tmx", map + "</map>"}});
    dropFile(window, QString::fromStdString(folder / "a.tmx"));
    const auto& list = control<QListWidget>("Problems");
    const auto lists = [&](const char* text) { return !list.findItems(text, Qt::MatchContains).isEmpty(); };
    ASSERT_TRUE(waitUntil([&] { return lists("plays top-down"); }));
    EXPECT_TRUE(lists(R"("p9")"));
    EXPECT_FALSE(lists(" more"));

    document.edit("", [](Project& project) { project.rules.set = RuleSet::Platformer; });
    EXPECT_TRUE(waitUntil([&] { return !lists("plays top-down"); }));
    document.undo();
    EXPECT_TRUE(waitUntil([&] { return lists("plays top-down"); }));
    clickOn("Dismiss Notes on Files");
    EXPECT_FALSE(lists("a.tmx"));
}

} // namespace
} // namespace scrollwork::test
