#include "core/levels/add_levels.h"
#include "core/levels/clipboard_content.h"
#include "core/levels/layers.h"
#include "core/levels/levels.h"
#include "core/library/library_edits.h"
#include "core/objects/values.h"
#include "tests/support/chest_game.h"

#include <gmock/gmock.h>

namespace scrollwork::test {
namespace {

struct Copies : testing::Test, ChestGame {
    static void paste(Project& into, LevelId to, const ClipboardContent& content) {
        placePaste(into, to, preparePaste(into, to, 0, content), {1, 5});
    }
    /// The object that opens the chest at `index` of a level.
    static const Object* keyOf(const Project& in, LevelId holder, int index) {
        return findObject(in, holder, *findMember(in.levels[holder].objects[index].fields, "key")->as<Reference>());
    }
};

TEST_F(Copies, OfAChestAndItsKeyReferToEachOtherAndOfAChestAloneToTheOldKey) {
    duplicateObjects(project.levels.edit(0), {0, 1}, project.types, 16);
    duplicateObjects(project.levels.edit(0), {2}, project.types, 16);
    paste(project, level, copyToClipboardContent(project, level, {0, 1}));
    EXPECT_EQ(keyOf(project, level, 1), &object(0));
    EXPECT_EQ(keyOf(project, level, 4), &object(3));
    EXPECT_EQ(keyOf(project, level, 5), &object(0));
    EXPECT_EQ(keyOf(project, level, 7), &object(6));
}

TEST_F(Copies, InAnotherLevelStillReferToTheKeyThatStayedBehind) {
    const LevelId other = addLevel(project, level);
    paste(project, other, copyToClipboardContent(project, level, {1}));
    EXPECT_EQ(keyOf(project, other, 0), &object(0));
}

TEST_F(Copies, AKeyThatIsCutAndPastedElsewhereTakesItsChestsAlong) {
    const LevelId other = addLevel(project, level);
    const ClipboardContent content = copyToClipboardContent(project, level, {0});
    removeObjects(project.levels.edit(level), {0});
    EXPECT_EQ(keyOf(project, level, 0), nullptr);
    paste(project, other, content);
    EXPECT_EQ(keyOf(project, level, 0), &project.levels[other].objects[0]);
}

TEST_F(Copies, OfALevelOrALayerReferWithinThemselves) {
    const LevelId copy = duplicateLevel(project, level);
    EXPECT_EQ(keyOf(project, copy, 1), &project.levels[copy].objects[0]);

    Level& edited = project.levels.edit(level);
    const int layer = addLayer(edited, 0, LayerKind::Objects);
    for (Object& each : edited.objects.edit())
        each.layer = edited.layers[layer].id;
    duplicateLayer(edited, groupLayer(edited, layer));
    EXPECT_EQ(keyOf(project, level, 4), &object(3));
    EXPECT_NE(object(3).layer, object(0).layer);
}

TEST_F(Copies, InAnotherProjectBringTheirTypeEnumAndPicture) {
    project.types.edit(chest).picture = {project.libraries[0].id, Cell(7)};
    Project pastedInto = projectOf(TextGrid(9, "........."));
    Project addedTo = pastedInto;
    std::vector<Problem> notes;
    paste(pastedInto, pastedInto.levels[0].id, copyToClipboardContent(project, level, {1}));
    addLevelsFrom(addedTo, project, notes);
    for (const Project& other : {pastedInto, addedTo}) {
        EXPECT_EQ(other.types[chest], project.types[chest]);
        EXPECT_EQ(other.enums[loot], project.enums[loot]);
    }
    EXPECT_EQ(*findMember(pastedInto.levels[0].objects[0].fields, "loot"), Value{"Sword"});
    EXPECT_EQ(keyOf(addedTo, addedTo.levels[1].id, 1), &addedTo.levels[1].objects[0]);
}

TEST_F(Copies, PicturesFollowTheirTilesAndKeepThemInUse) {
    const LibraryId library = project.libraries[0].id;
    project.types.edit(key).picture = {library, Cell(30)};
    editObject(1).tile = {library, Cell(31, mirrored)};
    const Library before = project.libraries[library];
    renumber(project, library, removingUnusedTiles(project, library));
    renumber(project, library, packingTiles(project, library));
    EXPECT_EQ(project.libraries[library].tileOf(project.types[key].picture->cell)->pixels, before.tiles[30].pixels);
    EXPECT_EQ(object(1).tile->cell, Cell(1, mirrored));
}

TEST_F(Copies, PaintingATileDoesNotCopyTheObjects) {
    const Project before = project;
    project.levels.edit(0).layers[0].cells.set({}, Cell(1));
    EXPECT_TRUE(project.levels[0].objects.sharesWith(before.levels[0].objects));
}

} // namespace
} // namespace scrollwork::test
