#include "core/library/library_format.h"
#include "tests/support/true_colour_art.h"
#include "tests/widgets/art/art_window.h"

#include <QColorDialog>

namespace scrollwork::test {
namespace {

struct TrueColourEditing : ArtWindow {
    TrueColourEditing() {
        actions["art.toTrueColour"]->trigger();
        open("art.tiles");
    }
    Pixel colourAt(int tile, PixelPos pixel) const { return library().tiles.at(tile).pixels->pixel(pixel); }
};

TEST_F(TrueColourEditing, DrawsWithASwatchOrAnyColourAndErasesToClear) {
    pickColour(2);
    draw({1, 1}, {1, 1});
    EXPECT_EQ(colourAt(0, {1, 1}), 0xff0248fd);

    whenAsked<QColorDialog>([](QColorDialog& dialog) {
        dialog.setCurrentColor(QColor::fromRgba(0x80102030));
        dialog.accept();
    });
    tap(Qt::Key_C, Qt::ShiftModifier);
    window.activateWindow();
    ASSERT_TRUE(QTest::qWaitForWindowActive(&window));
    tap(Qt::Key_F);
    draw({5, 5}, {5, 5});
    EXPECT_EQ(colourAt(0, {15, 15}), 0x80102030);
    EXPECT_EQ(colourAt(0, {1, 1}), 0xff0248fd);

    tap(Qt::Key_E);
    draw({2, 2}, {2, 2});
    EXPECT_EQ(colourAt(0, {2, 2}), 0U);
    document.goToStep(0);
    EXPECT_FALSE(library().isTrueColour());
}

TEST_F(TrueColourEditing, PickingAndTheClipboardKeepAlpha) {
    const Image noise = colourNoise({16, 16});
    document.editLibrary("Noise", [&](Library& edited) { edited.tiles[0].pixels = noise; });
    draw({3, 3}, {3, 3}, Qt::LeftButton, Qt::ControlModifier);
    tap(Qt::Key_C, Qt::ControlModifier);
    brush.setStamp(gridOf({"1"}));
    draw({0, 0}, {0, 0});
    EXPECT_EQ(colourAt(1, {0, 0}), noise.pixel({3, 3}));
    tap(Qt::Key_V, Qt::ControlModifier);
    EXPECT_EQ(colourAt(1, {7, 9}), noise.pixel({7, 9}));
}

TEST_F(TrueColourEditing, ACollectionsPictureIsEditedWhole) {
    document.edit("Add", [](Project& project) {
        addPictures(project, project.libraries[0].id, project.palettes[0].id,
                    std::array{Sheet{"Tree", colourNoise({20, 40})}});
    });
    brush.setStamp(Grid({1, 1}, Cell(36, turnedRight)));
    draw({39, 0}, {39, 0}, Qt::RightButton);
    EXPECT_EQ(colourAt(36, {0, 0}), 0U);
}

} // namespace
} // namespace scrollwork::test
