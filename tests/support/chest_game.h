#pragma once

#include "core/objects/type_edits.h"
#include "tests/support/text_grid.h"

namespace scrollwork::test {

/// A level with a key and two chests that refer to it. A chest has the fields loot (an enum), coins (0 to 99) and key.
struct ChestGame {
    static constexpr ObjectId keyId{firstUid + 1};

    Project project = projectOf(TextGrid(12, std::string(24, '.')));
    LevelId level = project.levels[0].id;
    EnumId loot = addEnum(project, {.name = "Loot", .values = {"Gold", "Potion", "Sword"}});
    TypeId key = addType(project, {.name = "Key"});
    TypeId chest = addType(project, {.name = "Chest",
                                     .fields = {{"loot", {.kind = FieldKind::Enum, .choices = loot}, {"Gold"}},
                                                {"coins", {.kind = FieldKind::Whole, .least = 0, .most = 99}, {1.0}},
                                                {"key", {FieldKind::Reference}, {}, true}}});

    ChestGame() {
        const Member opens{"key", {Reference{{}, keyId}}};
        project.levels.edit(0).objects = {
            {.bounds = {16, 16, 16, 16}, .id = keyId, .type = key},
            {.bounds = {64, 16, 16, 16},
             .id = {firstUid + 2},
             .type = chest,
             .fields = {{"loot", {"Sword"}}, {"coins", {50.0}}, opens}},
            {.bounds = {128, 16, 16, 16}, .id = {firstUid + 3}, .type = chest, .fields = {opens}}};
    }

    const Object& object(int index) const { return project.levels[0].objects[index]; }
    Object& editObject(int index) { return project.levels.edit(0).objects.edit().at(index); }
    /// The value that applies, be it the default.
    Value value(int index, const std::string& field) const {
        return valueOf(object(index).fields, *findField(project.types.of(object(index)).fields, field));
    }
};

} // namespace scrollwork::test
