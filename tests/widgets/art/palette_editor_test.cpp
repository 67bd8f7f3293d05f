#include "core/art/palette_edits.h"
#include "tests/support/scratch_folder.h"
#include "tests/widgets/art/art_window.h"

#include <QLabel>
#include <QMessageBox>
#include <QSlider>

namespace scrollwork::test {
namespace {

struct PaletteEditing : ArtWindow {
    PaletteEditing() { open("art.palette"); }

    const Colours& colours() const { return document.project().palettes[document.level().palette].colours; }
    void dragEntries(int from, int to, Qt::KeyboardModifiers modifiers = {}) {
        dragBetween(onSwatch(from, "Palette entries"), onSwatch(to, "Palette entries"), Qt::LeftButton, modifiers);
    }
    QPoint onSlider(const QString& name, int percent) const {
        const QWidget& slider = control(name);
        return slider.mapTo(&window, QPoint((slider.width() - 1) * percent / 100, slider.height() / 2));
    }
    void setTarget(Target target) {
        document.edit("Target", [target](Project& project) { project.target = target; });
    }
};

TEST_F(PaletteEditing, ASliderDragShowsAtOnceMovesAllChosenEntriesAndIsOneStep) {
    dragEntries(40, 41);
    pressAt(onSlider("Red", 50));
    slideTo(onSlider("Red", 100));
    EXPECT_EQ(colours()[41].red, 255);
    EXPECT_EQ(colours()[40].red, 254);
    releaseAt(onSlider("Red", 100));
    EXPECT_EQ(undoSteps(), 1);

    pressAt(onSlider("Value", 0));
    EXPECT_EQ(colours()[41], Rgb{});
    tap(Qt::Key_Escape);
    releaseAt(onSlider("Value", 10));
    EXPECT_EQ(colours()[41].red, 255);
    EXPECT_EQ(undoSteps(), 1);
}

TEST_F(PaletteEditing, SlidersHaveTheTargetsDepthAndSpareFixedEntries) {
    setTarget(Target::Gba);
    dragEntries(5, 5);
    EXPECT_EQ(control<QSlider>("Green").maximum(), 31);
    setTarget(Target::Dos);
    EXPECT_FALSE(control("Green").isEnabled());
    EXPECT_THAT(control<QLabel>("Use").text().toStdString(), testing::HasSubstr("fixed"));

    dragEntries(33, 33);
    EXPECT_EQ(control<QLabel>("Use").text().toStdString(), "256 pixels · 1 tile");
    QTest::keyClick(&control("Red"), Qt::Key_Right);
    EXPECT_EQ(colours()[33].red, 36);
}

TEST_F(PaletteEditing, TheHueKeepsMovingThroughStepsTooSmallForTheDepth) {
    setTarget(Target::Gba);
    dragEntries(33, 33);
    const int hue = control<QSlider>("Hue").value();
    for (int step = 0; step < 8; ++step)
        QTest::keyClick(&control("Hue"), Qt::Key_Right);
    EXPECT_EQ(control<QSlider>("Hue").value(), hue + 8);
}

TEST_F(PaletteEditing, DraggingChosenEntriesMovesThemAndTheArtFollows) {
    const Colours before = colours();
    dragEntries(1, 2);
    dragEntries(1, 100);
    EXPECT_EQ(colours()[101], before[2]);
    EXPECT_EQ(pixelOfTile(1, {}), 101);

    dragEntries(100, 0);
    EXPECT_EQ(undoSteps(), 1) << "entry 0 is pinned";
}

TEST_F(PaletteEditing, RampsAndMergesActOnTheChosenEntries) {
    const Colours before = colours();
    dragEntries(6, 8);
    tap(Qt::Key_R);
    EXPECT_EQ(colours()[7], mixed(before[6], before[8], 0.5));
    dragEntries(20, 20, Qt::ControlModifier);
    tap(Qt::Key_M);
    EXPECT_EQ(pixelOfTile(5, {}), 20);
    EXPECT_EQ(pixelOfTile(8, {}), 9);
}

TEST_F(PaletteEditing, AColourCanBeTypedAndNonsenseChangesNothing) {
    dragEntries(9, 9);
    auto& field = control<QLineEdit>("Hexadecimal colour");
    field.setFocus();
    for (const char* typed : {"FF8001\r", "ramps\r"}) {
        field.selectAll();
        QTest::keyClicks(&field, typed);
    }
    EXPECT_EQ(colours()[9], (Rgb{255, 128, 1}));
    EXPECT_EQ(undoSteps(), 1);
}

TEST_F(PaletteEditing, APaletteIsDuplicatedRenamedAndDeleted) {
    clickOn("Duplicate Palette for This Level");
    whenAsked([](QDialog& dialog) { QTest::keyClicks(dialog.findChild<QLineEdit*>(), "Night\r"); });
    choose("Rename Palette");
    EXPECT_EQ(document.project().palettes[document.level().palette].name, "Night");
    clickOn("Delete Palette");
    EXPECT_EQ(document.project().palettes[document.level().palette].name, "Colours");
    EXPECT_FALSE(control("Delete Palette").isEnabled());
}

TEST_F(PaletteEditing, WhatIsSavedLoadsAgainAndABadFileChangesNothing) {
    const ScratchFolder folder(FileTree{{"bad.gpl", "GIMP Palette\n1 2\n"}});
    const Colours before = colours();
    answerWithFile(folder / "day.PAL");
    choose("Save");
    EXPECT_THAT(contentsOf(folder / "day.PAL"), testing::StartsWith("JASC-PAL\r\n"));

    document.edit("Black", [](Project& project) { project.palettes.edit(0).colours = {}; });
    answerWithFile(folder / "day.PAL");
    choose("Load");
    EXPECT_EQ(colours(), before);

    QString complaint;
    answerWithFile(folder / "bad.gpl");
    whenAsked<QMessageBox>([&](QMessageBox& box) {
        complaint = box.text();
        box.accept();
    });
    choose("Load");
    EXPECT_THAT(complaint.toStdString(), testing::HasSubstr("bad.gpl, line 2"));
    EXPECT_EQ(undoSteps(), 2);
}

} // namespace
} // namespace scrollwork::test
