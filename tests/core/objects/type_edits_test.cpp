#include "core/objects/field_checks.h"
#include "core/objects/object_search.h"
#include "core/objects/owners.h"
#include "core/objects/values.h"
#include "tests/support/chest_game.h"

#include <gmock/gmock.h>

#include <random>

namespace scrollwork::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

struct Types : testing::Test, ChestGame {
    Field field(int index) const { return project.types[chest].fields.at(index); }
    Losses retype(int index, FieldType type) {
        Field changed = field(index);
        changed.type = type;
        return changeField(project, chest, index, changed);
    }
    /// A level property that is a list of chests.
    void addHoard(const Record& members) {
        project.levels.edit(0).properties = {
            {"hoard", {.kind = FieldKind::Class, .isList = true, .members = chest}, {Value::List{{members}}}}};
    }
    Record hoard() const { return *project.levels[0].properties[0].value.as<Value::List>()->at(0).as<Record>(); }
    std::vector<std::string> problems() const {
        Report report{findWrongValues(project, [](const Place&) { return "a.json"; })};
        checkFields(project, report);
        std::vector<std::string> messages;
        for (const Problem& problem : report.problems)
            messages.push_back(problem.message);
        return messages;
    }
    std::vector<int> found(const std::string& words, TypeId type = {}) const {
        const auto contains = [](std::string_view whole, std::string_view part) {
            return whole.find(part) != std::string_view::npos;
        };
        std::vector<int> indices;
        for (const FoundObject& each : findObjects(project, {type, parseTerms(words), contains}))
            indices.push_back(each.index);
        return indices;
    }
};

TEST_F(Types, RenamingAFieldCarriesObjectsAndClassValuesAlong) {
    addHoard({{"loot", {"Potion"}}});
    Field renamed = field(0);
    renamed.name = "prize";
    EXPECT_EQ(changeField(project, chest, 0, renamed).count, 0);
    EXPECT_EQ(value(1, "prize"), Value{"Sword"});
    EXPECT_EQ(value(2, "prize"), Value{"Gold"});
    EXPECT_EQ(hoard(), (Record{{"prize", {"Potion"}}}));
}

TEST_F(Types, RenamingAnEnumValueReachesDefaultsObjectsFlagsAndClassValues) {
    addHoard({{"loot", {"Gold"}}});
    project.properties =
        Fields{{"drops", {.kind = FieldKind::Flags, .choices = loot}, {Value::List{{"Sword"}, {"Gold"}}}}};
    renameEnumValue(project, loot, 0, "Silver");
    renameEnumValue(project, loot, 2, "Axe");
    EXPECT_EQ(value(1, "loot"), Value{"Axe"});
    EXPECT_EQ(value(2, "loot"), Value{"Silver"});
    EXPECT_EQ(hoard(), (Record{{"loot", {"Silver"}}}));
    EXPECT_EQ(project.properties->at(0).value, (Value{Value::List{{"Axe"}, {"Silver"}}}));
}

TEST_F(Types, RetypingLosesNothingThatCanComeBack) {
    const Project before = project;
    const FieldType number = field(1).type;
    for (const FieldType& type : {FieldType{FieldKind::Text}, {FieldKind::Real, true}, number})
        EXPECT_EQ(retype(1, type).count, 0);
    EXPECT_TRUE(project == before);
}

TEST_F(Types, RetypingSaysWhatItLoses) {
    EXPECT_THAT(retype(1, {.kind = FieldKind::Whole, .most = 10}).examples, ElementsAre("50"));
    EXPECT_EQ(value(1, "coins"), Value{10.0});
    EXPECT_THAT(retype(0, {FieldKind::Whole}).examples, ElementsAre("Gold", "Sword"));
    EXPECT_EQ(removeField(project, chest, 2).count, 2);
    EXPECT_THAT(problems(), testing::IsEmpty());
}

TEST_F(Types, TextBecomesAnEnumOfTheValuesInUse) {
    retype(0, {FieldKind::Text});
    const EnumId made = addEnumFor(project, field(0), chest);
    EXPECT_THAT(project.enums[made].values, ElementsAre("Gold", "Sword"));
    EXPECT_EQ(retype(0, {.kind = FieldKind::Enum, .choices = made}).count, 0);
}

TEST_F(Types, AnEditLeavesOtherLevelsShared) {
    const LevelId other = add(project, projectOf({"1"}).levels[0]);
    project.levels.edit(other).objects = {{ObjectKind::Walker}};
    const Project before = project;
    renameEnumValue(project, loot, 2, "Axe");
    EXPECT_EQ(project.levels.find(other), before.levels.find(other));
}

TEST_F(Types, ValuesOutliveTheirTypeAsPropertiesAndReturnToAFieldOfTheirName) {
    const ObjectType copy = project.types[chest];
    const Record before = object(1).fields;
    removeType(project, chest);
    EXPECT_EQ(object(1).properties.size(), 3U);
    const TypeId again = addType(project, copy);
    setType(Project(project), editObject(1), again);
    EXPECT_EQ(object(1).fields, before);
    EXPECT_THAT(object(1).properties, testing::IsEmpty());
}

TEST_F(Types, AMissingValueADanglingReferenceAndTooManyAreProblems) {
    EXPECT_THAT(problems(), testing::IsEmpty());
    project.types.edit(chest).limit = 1;
    editObject(2).fields.clear();
    editObject(0).id = {firstUid + 9};
    EXPECT_THAT(problems(),
                ElementsAre(HasSubstr("\"key\" of object \"Chest\" at pixel 64, 16 of level \"Level\" refers to"),
                            HasSubstr("\"key\" of object \"Chest\" at pixel 128, 16 of level \"Level\" needs"),
                            HasSubstr("limit of 1")));
}

TEST_F(Types, ObjectsAreFoundByTypeFieldDefaultAndTarget) {
    editObject(0).name = "Old key";
    EXPECT_THAT(found("", chest), ElementsAre(1, 2));
    EXPECT_THAT(found("loot=Gold"), ElementsAre(2));
    EXPECT_THAT(found("Chest 50"), ElementsAre(1));
    EXPECT_THAT(found("key=\"Old k\""), ElementsAre(1, 2));
    EXPECT_THAT(found("coins=Sword"), testing::IsEmpty());
}

TEST_F(Types, NoSeriesOfEditsLeavesAValueThatDoesNotSuitItsField) {
    std::mt19937 random(15);
    const TypeId stats = addType(project, {.name = "Stats", .fields = {{"hp", {FieldKind::Whole}, {3.0}}}});
    const Value samples[] = {{true},
                             {-2.5},
                             {"7"},
                             {"Sword"},
                             {"#102030"},
                             pointValue({1, 2}),
                             {Reference{{}, keyId}},
                             {Value::List{{"Gold"}, {4.0}}},
                             {Record{{"hp", {9.0}}}}};
    addHoard({{"coins", {3.0}}});
    for (int turn = 0; turn < 2000; ++turn) {
        const int index = int(random() % 3);
        const auto bound = random() % 2 ? std::optional(5.0) : std::nullopt;
        retype(index, {FieldKind(random() % fieldKindCount), random() % 4 == 0, loot, stats, std::nullopt, bound});
        const Value sample = fitted(project, field(index).type, samples[random() % std::size(samples)]);
        setValue(editObject(1).fields, field(index), sample);
        ASSERT_THAT(findWrongValues(project, [](const Place&) { return ""; }), testing::IsEmpty()) << turn;
    }
}

} // namespace
} // namespace scrollwork::test
