#include "core/formats/png.h"
#include "tests/support/file_checks.h"
#include "tests/support/qt/dialog_responder.h"
#include "tests/support/qt/editor_driver.h"
#include "tests/support/text_grid.h"
#include "tests/support/true_colour_art.h"

#include <QComboBox>
#include <QSpinBox>

#include <gtest/gtest.h>

namespace scrollwork::test {
namespace {

struct LayerArt : testing::Test, EditorDriver {
    static Project withRedLibrary() {
        Project project = projectOf(TextGrid(8, "00000000"));
        addColours(project, {0xffff0000});
        return project;
    }
    LayerArt() : EditorDriver(withRedLibrary()) {}

    QRgb shownAt(PixelPos pixel) {
        moveTo({-40, -40});
        return canvas.viewport()->grab().toImage().pixel(canvas.view().toWidget(pixel).toPoint());
    }
    void chooseRedLibrary() { QTest::keyClick(&control<QComboBox>("Library to paint from"), Qt::Key_Down); }
    void runWithPicture(const QString& action, PixelSize size) {
        writeTree(folder.path(), treeOf({{"tree.png", encodePng({Image(size, PixelFormat::TrueColour, 0xff00ff00)})}}));
        const DialogResponder user([this](QWidget& dialog) {
            if (auto* files = qobject_cast<QFileDialog*>(&dialog))
                chooseInDialog(*files, QString::fromStdString((folder / "tree.png").string()));
        });
        actions[action]->trigger();
    }

    ScratchFolder folder;
    LibraryId red = document.project().libraries[1].id;
};

TEST_F(LayerArt, TheBrushPaintsFromTheChosenLibraryAndPickingChoosesOne) {
    chooseRedLibrary();
    click({20, 4});
    EXPECT_EQ(document.layer().at({1, 0}).library, red);
    EXPECT_EQ(shownAt({20, 4}), 0xffff0000);
    drag({4, 4}, {4, 4}, Qt::RightButton);
    EXPECT_NE(document.libraryId(), red);
    drag({20, 4}, {20, 4}, Qt::RightButton);
    EXPECT_EQ(document.libraryId(), red);
    document.undo();
    EXPECT_TRUE(document.layer().extraCells.empty());
}

TEST_F(LayerArt, LayerPropertiesSetTheLookAndToolsFollowTheOffset) {
    const DialogResponder user([](QWidget& dialog) {
        for (QWidget* field : dialog.findChildren<QWidget*>()) {
            if (field->accessibleName() == "Offset across")
                static_cast<QSpinBox*>(field)->setValue(40);
            if (field->accessibleName() == "Tint")
                QTest::keyClicks(field, "#800000");
        }
        QTest::keyClick(&dialog, Qt::Key_Return);
    });
    actions["layer.properties"]->trigger();
    EXPECT_EQ(undoSteps(), 1);
    chooseRedLibrary();
    click({41, 4});
    EXPECT_EQ(document.layer().at({0, 0}).library, red);
    EXPECT_EQ(shownAt({55, 4}), 0xff800000);
}

TEST_F(LayerArt, PicturesBecomeLargeTiles) {
    runWithPicture("art.addPictures", {40, 50});
    click({4, 70});
    EXPECT_EQ(shownAt({39, 30}), 0xff00ff00);
    EXPECT_NE(shownAt({39, 29}), 0xff00ff00);
}

TEST_F(LayerArt, APictureBecomesAnImageLayerAsOneStep) {
    const Project before = document.project();
    runWithPicture("layer.addImage", {40, 50});
    EXPECT_EQ(document.layer().name, "tree");
    EXPECT_EQ(shownAt({39, 49}), 0xff00ff00);
    document.undo();
    EXPECT_TRUE(document.project() == before);
}

} // namespace
} // namespace scrollwork::test
