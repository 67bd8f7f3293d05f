#include "core/levels/layers.h"
#include "core/library/library_edits.h"
#include "core/objects/values.h"
#include "core/storage/open.h"
#include "core/storage/save_project.h"
#include "tests/support/chest_game.h"
#include "tests/support/file_checks.h"
#include "tests/support/places.h"
#include "tests/support/rich_project.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/true_colour_art.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace scrollwork::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;

struct GameData : testing::Test, ChestGame {
    ScratchFolder folder;
    std::filesystem::path file = folder / "A.scrollwork";

    /// Uses every member that the format has beyond richProject().
    void addEverything() {
        const LibraryId tiles = project.libraries[0].id;
        const LibraryId pictures = addColours(project, {0x80112233});
        const Fields properties{{"on", {FieldKind::Bool}, {true}},
                                {"speed", {.kind = FieldKind::Real, .least = -0.5, .most = 1e30}, {0.1}},
                                {"rows", {FieldKind::Lines, true}, {Value::List{{"a\n\"b\""}, {"1 2"}}}},
                                {"tint", {FieldKind::Colour}, {"#80ff0000"}},
                                {"route", {FieldKind::Path}, {Value::List{pointValue({1.5, -2})}}},
                                {"far", {FieldKind::Reference}, {Reference{level, keyId}}},
                                {"box",
                                 {.kind = FieldKind::Class, .members = chest},
                                 {Record{{"coins", {3.0}}, {"key", {Reference{level, keyId}}}}}}};
        const Shape polygon{ShapeKind::Polygon, {0.25, 1, 8, 8}, 33.3, {{0, 0}, {8, 0.5}, {3, 8}}};
        renumber(project, tiles, deletingTiles(project.libraries[0], std::array{3, 4, 9}));
        renumber(project, tiles, packingTiles(project, tiles));
        project.properties = project.libraries.edit(0).properties = project.libraries.edit(0).tiles[1].properties =
            properties;
        project.libraries.edit(0).tiles[1].collision = {polygon};
        project.libraries.edit(pictures).collection = true;
        project.libraries.edit(pictures).offset = {1, 2};
        ObjectType& type = project.types.edit(key);
        type = {key,
                "Key",
                {1, 2, 3},
                ObjectKind::Marker,
                ShapeKind::Point,
                {3, 4},
                5,
                false,
                ObjectTile{tiles, Cell(2, mirrored)},
                Role::Life};
        project.types.edit(builtInTypeId(ObjectKind::Walker)).fields = {{"hp", {FieldKind::Whole}, {2.0}}};

        Level& edited = project.levels.edit(0);
        edited.properties = edited.layers[0].properties = properties;
        edited.tileOrder = TileOrder::LeftUp;
        edited.layers[0].collision = false;
        edited.layers[0].style = {50, 0x80ff8000, {1.5, 2}};
        edited.layers[0].editCellsFrom(pictures).set({}, Cell(0));
        edited.layers[addLayer(edited, 0, LayerKind::Image)].image = {0, true, true};
        const int objects = addLayer(edited, 0, LayerKind::Objects);
        groupLayer(edited, objects);
        Object shaped{.id = {firstUid + 4},
                      .layer = edited.layers[objects].id,
                      .properties = properties,
                      .isToLevelUnsure = true,
                      .tile = ObjectTile{pictures, Cell(0)},
                      .hidesPicture = true,
                      .text = "Hello",
                      .textSize = 9};
        shaped.setGeometry(polygon);
        edited.objects.append(shaped);
    }

    /// Saves, lets a script change the level's file, and opens the project again.
    Opened openedAfter(const std::function<void(json&)>& script) const {
        saveProject(project, file);
        json levelFile = json::parse(contentsOf(folder / "A.levels/level.json"));
        script(levelFile);
        writeTree(folder.path(), {{"A.levels/level.json", levelFile.dump()}});
        return openFile(file);
    }

    /// What a validator that we did not write says of the saved files. `strictly` forbids members of the user's own.
    std::string schemaErrors(bool strictly) const {
        json schema = json::parse(contentsOf(sourceFolder() / "docs/scrollwork.schema.json"));
        const auto close = [](const auto& self, json& node) -> void {
            if (node.is_object() && node.value("type", json()) == "object" && node.contains("properties"))
                node["additionalProperties"] = false;
            for (auto child = node.begin(); node.is_structured() && child != node.end(); ++child)
                self(self, *child);
        };
        if (strictly)
            close(close, schema);
        writeTree(folder.path(), {{"schema", schema.dump()}});
        const Outcome outcome = folder.run("jsonschema -i A.scrollwork $(printf -- '-i %s ' A.levels/*) schema");
        return outcome.status == 0 ? "" : "status " + std::to_string(outcome.status) + outcome.errors;
    }
};

TEST_F(GameData, ComesBackWholeAndMatchesTheSchema) {
    addEverything();
    saveProject(project, file);
    const Opened opened = openFile(file);
    EXPECT_EQ(messagesOf(opened.notes), "");
    EXPECT_TRUE(opened.project == project);
    EXPECT_EQ(schemaErrors(true), "");
}

TEST_F(GameData, TheSchemaKnowsTheFirstMembersTooAndRefusesWrongOnes) {
    for (const Project& each : {richProject(), openSample(Sample::Ember)}) {
        std::filesystem::remove_all(folder / "A.levels");
        saveProject(each, file);
        EXPECT_EQ(schemaErrors(true), "");
    }
    openedAfter([](json& saved) { saved["music"] = "own"; });
    EXPECT_EQ(schemaErrors(false), "");
    openedAfter([](json& saved) { saved["objects"][0]["shapeKind"] = "star"; });
    EXPECT_THAT(schemaErrors(false), HasSubstr("star"));
}

TEST_F(GameData, AWrongValueIsKeptWithAnErrorThatNamesTheFileTheObjectAndTheField) {
    Opened opened = openedAfter([](json& saved) { saved["objects"][1]["fieldValues"]["coins"] = 100; });
    ASSERT_EQ(opened.notes.size(), 1U);
    EXPECT_EQ(opened.notes[0].severity, Severity::Error);
    EXPECT_EQ(opened.notes[0].message,
              "A.levels/level.json: the field \"coins\" of object \"Chest\" at pixel 64, 16 of level "
              "\"Level\" must be a whole number from 0 to 99, not \"100\".");
    EXPECT_EQ(*findMember(opened.project.levels[0].objects[1].fields, "coins"), Value{100.0});
    EXPECT_FALSE(opened.notes[0].isResolved(opened.project));
    EXPECT_TRUE(opened.notes[0].isResolved(project));
}

TEST_F(GameData, AScriptMayNameATypeAndCopyAnObjectWithItsId) {
    const Opened opened = openedAfter([](json& saved) {
        json copy = saved["objects"][0];
        copy.erase("typeUid");
        saved["objects"].push_back(copy);
    });
    const ObjectList objects = opened.project.levels[0].objects.identified();
    EXPECT_EQ(objects[3].type, key);
    EXPECT_EQ(objects[0].id, keyId);
    EXPECT_NE(objects[3].id, keyId);
}

TEST_F(GameData, OwnMembersWithPlainNamesStayTheUsers) {
    const json own{{"type", "door"},    {"id", 3},     {"uid", "a7"}, {"rotation", 90},
                   {"properties", {1}}, {"fields", 2}, {"layer", "x"}};
    project.levels.edit(0).objects = {{ObjectKind::Exit, {0, 0, 16, 16}}};
    const Opened opened = openedAfter([&](json& saved) { saved["objects"][0].update(own); });
    Object read = opened.project.levels[0].objects[0];
    EXPECT_EQ(std::exchange(read.foreign, {}).size(), own.size());
    EXPECT_EQ(read, object(0));
}

TEST_F(GameData, RenamingATypeRewritesTheLevelsThatHaveIt) {
    const DiskSnapshot snapshot = saveProject(project, file);
    renameType(project, chest, "Coffer");
    saveProject(project, file, Progress::ignored(), &snapshot);
    EXPECT_EQ(json::parse(contentsOf(folder / "A.levels/level.json"))["objects"][1]["typeName"], "Coffer");
}

TEST_F(GameData, ATypeThatContainsItselfIsRefused) {
    saveProject(project, file);
    json saved = json::parse(contentsOf(file));
    saved["objectTypes"][0]["fields"] = {{{"name", "again"}, {"kind", "class"}, {"class", key.value}}};
    writeTree(folder.path(), {{"A.scrollwork", saved.dump()}});
    EXPECT_THAT([&] { openFile(file); }, testing::ThrowsMessage<FileError>(HasSubstr("\"Key\" contains itself")));
}

} // namespace
} // namespace scrollwork::test
