#include "core/formats/png.h"
#include "core/library/library_edits.h"
#include "core/storage/save_project.h"
#include "tests/core/library/looks.h"
#include "tests/support/file_checks.h"
#include "tests/support/qt/drop_file.h"
#include "tests/support/qt/editor_driver.h"
#include "tests/support/text_grid.h"
#include "widgets/import/import_dialog.h"
#include "widgets/import/ripper_dialog.h"
#include "widgets/library/renumber_job.h"
#include "widgets/library/sheet_view.h"

#include <QCheckBox>
#include <QListWidget>
#include <QPushButton>
#include <gmock/gmock.h>

namespace scrollwork::test {
namespace {

using testing::ElementsAre;

/// Runs `work` on the next dialog that opens, and presses Enter.
void answerDialog(const std::function<void(QWidget&)>& work) {
    QTimer::singleShot(0, [work] {
        QWidget& dialog = *QApplication::activeModalWidget();
        work(dialog);
        QTest::keyClick(&dialog, Qt::Key_Return);
    });
}

struct Arranging : testing::Test, EditorDriver {
    Arranging() : EditorDriver(projectOf({"0127"})) {}

    QPoint placeOf(CellPos place) const { return sheet.view().toWidget(CellRect::at(place)).center().toPoint(); }
    void dragTile(CellPos from, CellPos to, Qt::KeyboardModifiers modifiers = {}) {
        QTest::mousePress(sheet.viewport(), Qt::LeftButton, modifiers, placeOf(from));
        QMouseEvent move(QEvent::MouseMove, placeOf(to), placeOf(to), Qt::NoButton, Qt::LeftButton, modifiers);
        QApplication::sendEvent(sheet.viewport(), &move);
        QTest::mouseRelease(sheet.viewport(), Qt::LeftButton, modifiers, placeOf(to));
    }
    TextGrid cells() const { return textOf(document.layer().cells); }
    /// The tile that the brush paints.
    int painted() {
        click({56, 8});
        const int tile = document.layer().cells.at({3, 0}).tile();
        document.undo();
        return tile;
    }

    SheetView& sheet = control<SheetView>("Tile library");
};

TEST_F(Arranging, DraggingSwapsAsOneStepAndTheBrushFollowsBothWays) {
    clickOn("Arrange Tiles");
    dragTile({1, 0}, {2, 0});
    EXPECT_THAT(cells(), ElementsAre("0217"));
    EXPECT_EQ(undoSteps(), 1);
    EXPECT_EQ(painted(), 2);
    document.undo();
    EXPECT_EQ(painted(), 1);
}

TEST_F(Arranging, ALongRenumberingOffersCancelAndThenChangesNothing) {
    std::atomic<bool> cancelled = false;
    QTimer user;
    QObject::connect(&user, &QTimer::timeout, [&] {
        if (QWidget* progress = QApplication::activeModalWidget()) {
            QTest::mouseClick(progress->findChild<QPushButton*>(), Qt::LeftButton);
            cancelled = true;
            cancelled.notify_all();
        }
    });
    user.start(10);
    const auto plan = [&](const Project&, const Library& library) {
        cancelled.wait(false);
        return shiftingTiles(library, std::array{0}, 3);
    };
    EXPECT_FALSE(renumberLibrary(document, brush, &sheet, "Move tiles", plan));
    EXPECT_THAT(cells(), ElementsAre("0127"));
    EXPECT_EQ(undoSteps(), 0);
}

TEST_F(Arranging, CtrlAndAnArrowSwapTheChosenTileWithItsNeighbour) {
    clickOn("Arrange Tiles");
    dragTile({0, 0}, {0, 0});
    sheet.setFocus();
    for (const Qt::Key key : {Qt::Key_Left, Qt::Key_Right, Qt::Key_Right})
        tap(key, Qt::ControlModifier);
    EXPECT_THAT(cells(), ElementsAre("2017"));
    EXPECT_EQ(undoSteps(), 2);
}

TEST_F(Arranging, CtrlPushesTheOthersAlong) {
    clickOn("Arrange Tiles");
    dragTile({0, 0}, {2, 0}, Qt::ControlModifier);
    EXPECT_THAT(cells(), ElementsAre("2017"));
}

TEST_F(Arranging, TheBrushTakesTheCopyAndFollowsItWhenItIsMergedBack) {
    dragTile({3, 0}, {3, 0});
    actions["art.duplicateTiles"]->trigger();
    EXPECT_EQ(painted(), 36);
    actions["art.mergeTiles"]->trigger();
    EXPECT_EQ(painted(), 3);
}

TEST_F(Arranging, ImportedTilesArriveOnANewLayerAsOneStep) {
    answerDialog([](QWidget&) {});
    importTiles(noise({32, 16}, 9), document, brush, &window);
    EXPECT_EQ(document.library().name, "Noise");
    EXPECT_EQ(document.level().layerCount(), 3);
    EXPECT_EQ(undoSteps(), 1);
}

TEST_F(Arranging, TheRipperAnswersWithItsLatestSettings) {
    answerDialog([](QWidget& dialog) {
        for (QCheckBox* box : dialog.findChildren<QCheckBox*>())
            if (box->text().contains("Similar"))
                QTest::keyClick(box, Qt::Key_Space);
    });
    EXPECT_EQ(askHowToRip({noise({16 * 20, 16 * 13}, 9)}, document, {}, &window).value().ripped.newTiles, 240);
}

TEST_F(Arranging, ADroppedPictureOffersToOpenAsALevel) {
    const Sheet picture = noise({48, 16}, 9);
    const ScratchFolder folder(treeOf({{"Shot.PNG", encodePng({picture.image, picture.colours})}}));
    dropFile(window, QFileInfo(folder / "Shot.PNG").filePath());
    QTimer chooser;
    QObject::connect(&chooser, &QTimer::timeout, [] {
        if (QWidget* menu = QApplication::activePopupWidget())
            QTest::keyClick(menu, Qt::Key_O);
    });
    chooser.start(10);
    EXPECT_TRUE(waitUntil([&] { return document.level().name == "Shot"; }));
}

TEST(RareTiles, AClickGoesToEachCellInTurn) {
    Project project = projectOf({std::string(36, '.'), std::string(36, '.'), std::string(36, '.')});
    project.target = Target::Dos;
    const std::string common = "0123456789abcdefghijklmnopqr........";
    project.levels.edit(0).layers[1].cells = gridOf({common, common, "0123456789abcdefghijklmnopqr.z.....z"});
    EditorDriver driver(project);
    auto* strip = driver.window.findChild<QListWidget*>("rarestTiles");
    ASSERT_TRUE(waitUntil([&] { return strip->count() > 0; }));
    Docks::reveal(strip);
    driver.canvas.setMagnification(8);
    for (const int column : {29, 35}) {
        QTest::mouseClick(strip->viewport(), Qt::LeftButton, {}, strip->visualItemRect(strip->item(0)).center());
        EXPECT_TRUE(driver.canvas.visiblePixels().contains({column * 16 + 8, 40}));
    }
    EXPECT_EQ(driver.document.layerIndex(), 1);
}

TEST(SheetWatch, EverySaveOfAPaintProgramIsOneStepAndOursAreNone) {
    const ScratchFolder folder;
    const std::filesystem::path file = folder / "Étage 1" / "地図.scrollwork";
    const std::filesystem::path png = folder / "Étage 1" / "地図.art" / "tiles.png";
    saveProject(projectOf({"0"}), file);
    EditorWindow editor(loadFile(QFileInfo(file).filePath(), nullptr).value());
    Document& document = editor.bench().document;
    Picture sheet = openPicture(png);

    enum Way : std::uint8_t { InPlace, Replacing, Deleting };
    for (const Way way : {InPlace, Replacing, Replacing, InPlace, Deleting, Deleting, Deleting}) {
        const int steps = document.history().position();
        sheet.image.set({}, std::uint8_t(100 + steps));
        if (way == Deleting) {
            std::filesystem::remove(png);
            ASSERT_TRUE(waitUntil([&] { return document.isModified(); }));
        }
        writeTree(png.parent_path(), treeOf({{way == Replacing ? "new" : "tiles.png", encodePng(sheet)}}));
        if (way == Replacing)
            std::filesystem::rename(png.parent_path() / "new", png);
        ASSERT_TRUE(waitUntil([&] { return document.library().tiles[0].pixels->at({}) == 100 + steps; }));
        EXPECT_EQ(document.history().position(), steps + 1);
        EXPECT_FALSE(document.isModified());
    }

    const auto paint = [&](std::uint8_t index) {
        document.edit("Paint",
                      [=](Project& project) { project.libraries.edit(0).tiles[0].pixels.edit().set({}, index); });
    };
    paint(7);
    editor.bench().actions["file.save"]->trigger();
    paint(8);
    editor.files().sync().checkFiles();
    EXPECT_EQ(document.library().tiles[0].pixels->at({}), 8);
    editor.bench().actions["art.reload"]->trigger();
    EXPECT_EQ(document.library().tiles[0].pixels->at({}), 7);
}

} // namespace
} // namespace scrollwork::test
