#include "core/formats/png.h"
#include "core/storage/open.h"
#include "core/storage/save_project.h"
#include "core/storage/sheet_reload.h"
#include "tests/support/file_checks.h"
#include "tests/support/places.h"
#include "tests/support/rich_project.h"

#include <gmock/gmock.h>
#include <random>

namespace scrollwork::test {
namespace {

/// With netpbm, so that no index is left in the file.
void saveInTrueColour(const ScratchFolder& folder, const std::string& sheet) {
    const Outcome outcome = folder.run("pngtopam -alphapam " + sheet + " | pamtopng > rgba && mv rgba " + sheet);
    ASSERT_EQ(outcome.status, 0) << outcome.errors;
    ASSERT_EQ(openPicture(folder / sheet).source, ColourSource::Exact);
}

/// Noise in a palette of six colours, each of which has dozens of indices.
Project noiseWithRepeatedColours(std::mt19937& random) {
    Project project = richProject();
    for (Rgb& colour : project.palettes.edit(0).colours)
        colour = {std::uint8_t(random() % 3 * 100), std::uint8_t(random() % 2 * 200), 7};
    const auto scribble = [&](Shared<Image>& picture) {
        for (std::uint8_t& index : picture.edit().pixels())
            index = std::uint8_t(random());
    };
    for (Tile& tile : project.libraries.edit(0).tiles)
        scribble(tile.pixels);
    for (SpriteFrame& frame : project.spriteLists.edit(0).frames)
        scribble(frame.pixels);
    return project;
}

TEST(TrueColourSheet, ChangesNoIndexInAnySample) {
    for (const std::string name : {"ember/Ember", "lantern/Lantern", "garden/Garden"}) {
        const ScratchFolder folder(treeOf(sourceFolder() / "resources/samples"));
        const Project before = openFile(folder / (name + ".scrollwork")).project;
        for (const std::string& sheet : fileNamesIn(folder / (name + ".art")))
            saveInTrueColour(folder, concat(name, ".art/", sheet));
        const Opened after = openFile(folder / (name + ".scrollwork"));
        EXPECT_TRUE(after.project == before) << name;
        EXPECT_EQ(messagesOf(after.notes), "");
    }
}

TEST(TrueColourSheet, ChangesOnlyThePixelThatWasRepaintedWhetherOpenedOrReloaded) {
    for (const unsigned seed : {1, 2, 3}) {
        std::mt19937 random(seed);
        Project project = noiseWithRepeatedColours(random);
        const ScratchFolder folder;
        DiskSnapshot snapshot = saveProject(project, folder / "A.scrollwork");
        Picture sheet = openPicture(folder / "A.art/tiles.png");
        std::uint8_t index = 0;
        while (sheet.colours[index] == sheet.colours[sheet.image.at({3, 3})])
            ++index;
        sheet.image.set({3, 3}, index);
        writeFile(folder / "A.art/tiles.png", encodePng(sheet));
        saveInTrueColour(folder, "A.art/tiles.png");
        saveInTrueColour(folder, "A.art/hero.png");

        Project opened = openFile(folder / "A.scrollwork").project;
        Project reloaded = project;
        reloadSheets(snapshot, reloaded, ReloadScope::Changes);
        EXPECT_TRUE(reloaded == opened);
        const std::uint8_t repainted = opened.libraries[0].tiles[0].pixels->at({3, 3});
        EXPECT_EQ(sheet.colours[repainted], sheet.colours[index]);
        project.libraries.edit(0).tiles[0].pixels.edit().set({3, 3}, repainted);
        EXPECT_TRUE(opened == project);
    }
}

TEST(TrueColourSheet, WithoutAlphaKeepsBlackApartFromTransparentOnceTheProjectHasBeenSaved) {
    Project project = projectOf({"0"});
    project.palettes.edit(0).colours[1] = project.palettes[0].colours[0];
    project.libraries.edit(0).transparent = 0;
    project.libraries.edit(0).tiles[0].pixels.edit().set({}, 0);
    const ScratchFolder folder;
    saveProject(project, folder / "A.scrollwork");
    // As version 0.3 wrote it.
    writeFile(folder / "A.art/tiles.png",
              encodePng({sheetOf(project.libraries[0], 16), project.palettes[0].colours, 0}));
    const DiskSnapshot snapshot = openFile(folder / "A.scrollwork").snapshot.value();
    saveProject(project, snapshot.file, Progress::ignored(), &snapshot);

    folder.run("pngtopnm A.art/tiles.png | pamtopng > rgb && mv rgb A.art/tiles.png");
    ASSERT_FALSE(openPicture(folder / "A.art/tiles.png").transparent);
    EXPECT_TRUE(openFile(snapshot.file).project == project);
}

TEST(TrueColourSheet, WithoutHintsSaysThatOtherPalettesMayShowItDifferently) {
    const ScratchFolder folder(treeOf(sourceFolder() / "resources/samples/ember"));
    folder.run(R"(sed -i '/"indexHints": \[/,/\],/d' Ember.scrollwork)");
    saveInTrueColour(folder, "Ember.art/depths.png");
    EXPECT_THAT(messagesOf(openFile(folder / "Ember.scrollwork").notes),
                testing::HasSubstr("depths.png has lost its indices"));
}

} // namespace
} // namespace scrollwork::test
