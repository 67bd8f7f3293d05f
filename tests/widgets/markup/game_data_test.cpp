#include "core/levels/levels.h"
#include "core/model/layer_tree.h"
#include "core/objects/values.h"
#include "tests/support/chest_game.h"
#include "tests/support/qt/dialog_responder.h"
#include "tests/support/qt/editor_driver.h"
#include "widgets/collision/collision_view.h"

#include <QMessageBox>
#include <QPushButton>
#include <QTableView>
#include <gmock/gmock.h>

namespace scrollwork::test {
namespace {

using testing::ElementsAre;

struct GameDataEditing : testing::Test, ChestGame, EditorDriver {
    GameDataEditing() : EditorDriver(project) { tap(Qt::Key_O); }

    const Level& shown() const { return document.committed().levels[0]; }
    Value valueAt(int index, const std::string& name) const {
        const Object& found = shown().objects[index];
        return valueOf(found.fields, *findField(document.committed().types.of(found).fields, name));
    }
    void addField(const QString& name, const QString& kind) {
        clickOn("New Field");
        typeInto("Name of the field", name);
        chooseIn("Kind of value", kind);
    }
    QImage canvasPicture() const {
        QApplication::processEvents();
        return canvas.viewport()->grab().toImage();
    }
};

TEST_F(GameDataEditing, ADoorWithAnEnumAndAReferenceIsDefinedPlacedAndFilledIn) {
    clickOn("New Object Type");
    typeInto("Name of the type", "Door");
    addField("lock", "Enum");
    typeInto("New value", "Red, Blue");
    addField("opener", "Reference");
    Docks::holding(&control("Name of the type"))->close();
    canvas.centreOn({200, 100});

    chooseType("Door");
    click({200, 100});
    chooseIn("lock", "Blue");
    clickOn("opener");
    click({24, 24});
    ASSERT_EQ(shown().objects.size(), 4U);
    EXPECT_EQ(document.committed().types.of(shown().objects[3]).name, "Door");
    EXPECT_EQ(valueAt(3, "lock"), Value{"Blue"});
    EXPECT_EQ(valueAt(3, "opener"), (Value{Reference{{}, keyId}}));
    while (undoSteps() > 0)
        document.undo();
    EXPECT_TRUE(document.committed() == project);
}

TEST_F(GameDataEditing, WhatIsTypedNextGoesToANewTextOrANewEnum) {
    clickOn("Text object");
    click({200, 100});
    QTest::keyClicks(QApplication::focusWidget(), "Boss");
    clickOn("New Object Type");
    EXPECT_EQ(shown().objects[3].text, "Boss");
    clickOn("New Field");
    QTest::keyClicks(QApplication::focusWidget(), "lock");
    auto& kind = control<QComboBox>("Kind of value");
    QTest::mouseClick(&kind, Qt::LeftButton);
    QTest::keyClicks(kind.view(), "E");
    QTest::keyClick(kind.view(), Qt::Key_Return);
    EXPECT_EQ(window.focusWidget(), &control("New value"));
    EXPECT_EQ(control<QLineEdit>("Name of the field").text(), "lock");
}

TEST_F(GameDataEditing, SeveralObjectsAreEditedAtOnceAndGoBackToTheDefault) {
    drag({50, 5}, {150, 40});
    EXPECT_EQ(control<QLineEdit>("coins").placeholderText(), "Several");
    typeInto("coins", "500");
    EXPECT_EQ(valueAt(1, "coins"), Value{99.0});
    EXPECT_EQ(valueAt(2, "coins"), Value{99.0});
    EXPECT_EQ(undoSteps(), 1);
    clickOn("Reset coins to its default");
    EXPECT_EQ(findMember(shown().objects[1].fields, "coins"), nullptr);
    EXPECT_EQ(findControl("Reset coins to its default"), nullptr);
}

TEST_F(GameDataEditing, ARetypingThatLosesValuesAsksFirstAndIsOneStep) {
    actions["types.edit"]->trigger();
    clickRow("Object types", "Chest");
    QString said;
    bool agrees = false;
    const DialogResponder responder([&](QWidget& asking) {
        if (auto* box = qobject_cast<QMessageBox*>(&asking)) {
            said = box->text();
            for (QAbstractButton* button : box->buttons())
                if ((box->buttonRole(button) == QMessageBox::AcceptRole) == agrees)
                    button->click();
        }
    });
    chooseIn("Kind of value", "Colour");
    EXPECT_TRUE(said.contains("2 values") && said.contains("Sword")) << said.toStdString();
    EXPECT_EQ(undoSteps(), 0);
    EXPECT_EQ(control<QComboBox>("Kind of value").currentText(), "Enum");
    agrees = true;
    chooseIn("Kind of value", "Colour");
    EXPECT_EQ(undoSteps(), 1);
}

TEST_F(GameDataEditing, AReferenceIsPickedInAnotherLevelWhoseObjectsHaveNoIds) {
    LevelId other;
    document.edit("Add", [&](Project& edited) {
        edited.levels.edit(other = addLevel(edited, level)).objects = {{ObjectKind::Exit, {32, 32, 16, 16}}};
    });
    click({72, 24});
    clickOn("key");
    document.openLevel(other);
    canvas.centreOn({40, 40});
    click({40, 40});
    EXPECT_EQ(document.levelId(), level);
    EXPECT_EQ(findObject(document.committed(), level, *valueAt(1, "key").as<Reference>()),
              &document.committed().levels[other].objects[0]);
}

TEST_F(GameDataEditing, APathPropertyTakesClicksUntilEscape) {
    click({72, 24});
    const DialogResponder responder([&](QWidget& asking) {
        if (auto* dialog = qobject_cast<QDialog*>(&asking)) {
            QTest::keyClicks(dialog->focusWidget(), "route");
            for (QComboBox* box : dialog->findChildren<QComboBox*>())
                if (box->accessibleName() == "Kind of value")
                    QTest::keyClicks(box, "Pa");
            QTest::keyClick(dialog->findChild<QLineEdit*>(), Qt::Key_Return);
        }
    });
    clickOn("Add a property");
    clickOn("Pick points for route in the level");
    click({97, 63});
    click({128, 96});
    QTest::keyClick(&canvas, Qt::Key_Escape);
    click({200, 150});
    EXPECT_EQ(shown().objects[1].properties.at(0).value,
              (Value{Value::List{pointValue({32, 48}), pointValue({64, 80})}}));
}

TEST_F(GameDataEditing, TheChoiceFollowsItsObjectThroughRestackingDeletingAndUndo) {
    click({72, 24});
    actions["object.back"]->trigger();
    tap(Qt::Key_Delete);
    document.undo();
    typeInto("Object name", "Same");
    EXPECT_EQ(shown().objects[0].name, "Same");
    EXPECT_EQ(shown().objects[0].bounds.x, 64);
}

TEST_F(GameDataEditing, APolygonIsDrawnByClicksReshapedRotatedAndGivenAFraction) {
    clickOn("Polygon object");
    for (const PixelPos point : {PixelPos{97, 96}, {160, 97}, {160, 160}, {96, 96}})
        click(point);
    EXPECT_THAT(shown().objects[3].geometry().outline(),
                ElementsAre(Vertex{96, 96}, Vertex{160, 96}, Vertex{160, 160}));
    clickOn("Select");
    drag({160, 160}, {97, 160});
    EXPECT_EQ(shown().objects[3].points[2], (Vertex{0, 64}));
    drag({128, 60}, {200, 130});
    EXPECT_EQ(shown().objects[3].rotation, 90);
    typeInto("Left, in pixels", "150.25");
    EXPECT_EQ(shown().objects[3].box().x, 150.25);
    EXPECT_EQ(undoSteps(), 4);
}

TEST_F(GameDataEditing, ATileObjectTakesTheChosenTileAndFlipsWithTheBrushsKey) {
    brush.setStamp(Grid({1, 1}, Cell(5)));
    clickOn("Tile object");
    click({200, 100});
    tap(Qt::Key_X);
    EXPECT_EQ(shown().objects[3].tile, (ObjectTile{project.libraries[0].id, Cell(5, mirrored)}));
}

TEST_F(GameDataEditing, CopyAndPasteWorkOnPickedObjects) {
    drag({5, 5}, {90, 40});
    tap(Qt::Key_C, Qt::ControlModifier);
    tap(Qt::Key_V, Qt::ControlModifier);
    click({200, 120});
    ASSERT_EQ(shown().objects.size(), 5U);
    EXPECT_EQ(valueAt(4, "key"), (Value{Reference{{}, shown().objects[3].id}}));
}

TEST_F(GameDataEditing, ALabelShowsOnlyForWhatIsPointedAtAndCanBeTurnedOff) {
    const QRect above = canvas.view().toWidget(PixelRect{120, -6, 32, 18}).toRect();
    moveTo({250, 150});
    const QImage bare = canvasPicture().copy(above);
    moveTo({136, 24});
    EXPECT_NE(canvasPicture().copy(above), bare);
    actions["view.labels"]->trigger();
    EXPECT_EQ(canvasPicture().copy(above), bare);
}

TEST_F(GameDataEditing, TheListFindsAnObjectByAFieldAndAClickPicksIt) {
    actions["object.find"]->trigger();
    typeInto("Words to find", "LOOT=sword");
    auto& list = control<QTableView>("Objects");
    ASSERT_TRUE(waitUntil([&] { return list.model()->rowCount() == 1; }));
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualRect(list.model()->index(0, 0)).center());
    EXPECT_EQ(control<QLineEdit>("coins").text(), "50");
}

TEST_F(GameDataEditing, NewObjectsGoToTheObjectLayerWhoseGroupHidesThem) {
    actions["layer.addObjects"]->trigger();
    chooseType("Key");
    click({200, 100});
    EXPECT_EQ(shown().objects[3].layer, document.layer().id);
    tap(Qt::Key_Escape);
    actions["layer.group"]->trigger();
    actions["layer.hide"]->trigger();
    tap(Qt::Key_A, Qt::ControlModifier);
    tap(Qt::Key_Delete);
    EXPECT_EQ(shown().objects.size(), 1U);
}

TEST_F(GameDataEditing, ALayerIsMovedIntoAGroupInTheList) {
    tap(Qt::Key_B);
    actions["layer.group"]->trigger();
    clickRow("Layers", QString::fromStdString(shown().layers[2].name));
    QTest::keyClick(&control("Layers"), Qt::Key_Down, Qt::ControlModifier);
    EXPECT_EQ(shown().layers[1].parent, shown().layers[2].id);
    EXPECT_EQ(firstLayerIn(shown(), 2), 0);
}

TEST_F(GameDataEditing, ATileGetsASlopeWhosePointIsDragged) {
    brush.setStamp(Grid({1, 1}, Cell(5)));
    actions["art.collision"]->trigger();
    clickOn("Add a slope");
    auto& view = control<CollisionView>("Collision shapes of the tile");
    QTest::mousePress(&view, Qt::LeftButton, {}, view.widgetPlaceOf({16, 0}).toPoint());
    QTest::mouseRelease(&view, Qt::LeftButton, {}, view.widgetPlaceOf({16, 8}).toPoint());
    EXPECT_THAT(document.committed().libraries[0].tiles[5].collision.at(0).outline(),
                ElementsAre(Vertex{0, 16}, Vertex{16, 8}, Vertex{16, 16}));
    EXPECT_EQ(undoSteps(), 2);
}

} // namespace
} // namespace scrollwork::test
