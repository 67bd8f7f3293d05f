#include "core/art/sprite_edits.h"
#include "core/art/sprite_sheets.h"
#include "tests/core/art/text_picture.h"

#include <gtest/gtest.h>

namespace scrollwork::test {
namespace {

SpriteList twoFrames() {
    return {.name = "Hero",
            .frames = {{pictureOf({".1.", "222"}), Role::Stand, {1, 0, 1, 2}}, {pictureOf({"3"}), Role::Bullet}}};
}

TEST(Sprites, TheBoxStaysOnItsPixelsWhenAFrameGrowsAndIsTrimmed) {
    SpriteFrame frame = twoFrames().frames[0];
    reframeSprite(frame, {-2, -1, 6, 4});
    EXPECT_EQ(bodyOf(frame), (PixelRect{3, 1, 1, 2}));
    EXPECT_EQ(frame.box, (PixelRect{3, -1, 1, 2}));
    reframeSprite(frame, drawnPart(*frame.pixels));
    EXPECT_EQ(frame, twoFrames().frames[0]);
}

TEST(Sprites, AJunkBoxCountsAsTheWholePicture) {
    EXPECT_EQ(bodyOf({pictureOf({"11"}), Role::None, {0, 0, 96, 96}}), (PixelRect{0, 0, 2, 1}));
}

TEST(Sprites, ListsAndSetsComeAndGoWithoutADanglingId) {
    Project project = projectOf({"."});
    const LevelId level = project.levels[0].id;
    const SpriteListId first = addSpriteList(project, level, twoFrames());
    const SpriteListId second = addSpriteList(project, level, twoFrames());
    const SpriteSetId set = project.levels[0].sprites;
    EXPECT_EQ(project.spriteLists[second].name, "Hero 2");

    EXPECT_EQ(project.spriteSets[set].lists, std::vector{first});

    includeSpriteList(project, set, second, true);
    includeSpriteList(project, set, first, false);
    includeSpriteList(project, set, first, true);
    addSpriteSet(project, level, project.spriteSets[set]);
    EXPECT_EQ(project.spriteSets[1].lists, (std::vector{first, second}));

    removeSpriteList(project, first);
    for (const SpriteSet& each : project.spriteSets)
        EXPECT_EQ(each.lists, std::vector{second});
    removeSpriteSet(project, project.levels[0].sprites);
    EXPECT_FALSE(project.levels[0].sprites);
}

TEST(SpriteSheets, AnExportedSheetRedrawsItsListUnchanged) {
    Project project = projectOf({"."});
    const SpriteListId id = addSpriteList(project, project.levels[0].id, twoFrames());
    const Project before = project;
    Sheet sheet{"", sheetOfFrames(twoFrames()), project.palettes[0].colours, 0};
    EXPECT_EQ(textOf(sheet.image), (TextGrid{".1....", "222.3."}));
    importFrames(project, id, project.palettes[0].id, sheet, {sheetCellOf(twoFrames()), true});
    EXPECT_EQ(project, before);

    sheet.image.set({5, 0}, 4);
    importFrames(project, id, project.palettes[0].id, sheet, {sheetCellOf(twoFrames()), true});
    EXPECT_EQ(textOf(*project.spriteLists[id].frames[1].pixels), (TextGrid{"..4", ".3."}));
    EXPECT_EQ(project.spriteLists[id].frames[1].role, Role::Bullet);
}

TEST(SpriteSheets, NewColoursTakeUnusedEntriesInEveryPaletteThatShowsTheList) {
    Project project = projectOf({"."});
    const SpriteListId id = addSpriteList(project, project.levels[0].id, {});
    Level night = project.levels[0];
    night.palette = add(project, Palette{});
    add(project, night);
    Sheet sheet{.image = pictureOf({"5155", "5555"})};
    sheet.colours[1] = {1, 200, 3};
    importFrames(project, id, project.palettes[0].id, sheet, {{2, 2}});

    ASSERT_EQ(project.spriteLists[id].frames.size(), 1U);
    const Image& pixels = *project.spriteLists[id].frames[0].pixels;
    EXPECT_EQ(pixels.at({0, 0}), 0);
    EXPECT_EQ(pixels.at({1, 0}), 255);
    for (const Palette& palette : project.palettes)
        EXPECT_EQ(palette.colours[255], sheet.colours[1]);
}

TEST(SpriteSheets, TheFrameSizeIsGuessedFromTheGaps) {
    Sheet sheet{.image = Image({48, 40})};
    forEachPoint(CellRect{0, 0, 4, 2}, [&](CellPos at) {
        sheet.image.fill({at.x * 12 + 1, at.y * 20 + 2, 10, 18}, 1);
    });
    EXPECT_EQ(likelyFrameSize(sheet), (PixelSize{12, 20}));
}

} // namespace
} // namespace scrollwork::test
