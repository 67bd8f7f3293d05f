#include "app/editor/features.h"
#include "widgets/markup/destination_marks.h"
#include "widgets/markup/field_marks.h"
#include "widgets/markup/object_labels.h"
#include "widgets/markup/object_tool.h"
#include "widgets/markup/room_marks.h"
#include "widgets/markup/room_tool.h"

namespace scrollwork {
bool ObjectEditing::hasPicked() const {
    return !selection.objectIndices().empty();
}

ObjectEditing makeObjectEditing(Workbench& bench) {
    auto* markup = new MarkupSelection(bench.document, &bench.document);
    auto* marks = new ObjectMarks(*markup);
    return {*markup, *marks, *new ObjectTool(*markup, *marks, bench.brush)};
}

void addMarkupTools(Workbench& bench, const ObjectEditing& editing) {
    Actions& actions = bench.actions;
    MarkupSelection* markup = &editing.selection;
    ObjectTool* objects = &editing.tool;
    auto* labels = new ObjectLabels(*markup, editing.marks);
    bench.canvas.addMarks(&editing.marks);
    bench.canvas.addMarks(new RoomMarks(*markup));
    bench.canvas.addMarks(new FieldMarks(*markup));
    bench.canvas.addMarks(new DestinationMarks(*markup));
    bench.canvas.addMarks(labels);
    actions.addSetting({"view.labels", Menu::View, QObject::tr("Object Labels")}, true,
                       [labels](bool on) { labels->setShown(on); });

    auto* rooms = new RoomTool(*markup);
    actions.separate(Menu::Edit);
    QAction* duplicate = actions.add({"object.duplicate", Menu::Edit, QObject::tr("Duplicate Object"), {}, "Ctrl+D"},
                                     [objects] { objects->duplicatePicked(); });
    QAction* remove = actions.add({"object.delete", Menu::Edit, QObject::tr("Delete Object")},
                                  [objects] { objects->deletePicked(); });
    QAction* raise = actions.add({"object.front", Menu::Edit, QObject::tr("Bring Object to Front"), {}, "Ctrl+Shift+]"},
                                 [objects] { objects->restackPicked(true); });
    QAction* lower = actions.add({"object.back", Menu::Edit, QObject::tr("Send Object to Back"), {}, "Ctrl+Shift+["},
                                 [objects] { objects->restackPicked(false); });
    actions.separate(Menu::Level);
    QAction* cover = actions.add({"rooms.cover", Menu::Level, QObject::tr("Cover with Room Blocks")},
                                 [rooms] { rooms->coverLevel(); });
    QAction* clear = actions.add({"rooms.clear", Menu::Level, QObject::tr("Remove All Room Blocks")},
                                 [rooms] { rooms->removeAll(); });
    cover->setIconText(QObject::tr("Cover Level"));
    clear->setIconText(QObject::tr("Remove All"));
    const auto enable = [=] {
        for (QAction* action : {duplicate, remove, raise, lower})
            action->setEnabled(editing.hasPicked());
        clear->setEnabled(!markup->document().level().rooms.blocks.empty());
    };
    QObject::connect(markup, &MarkupSelection::changed, duplicate, enable);
    enable();

    bench.addTool({"tool.objects", Menu::Tools, QObject::tr("&Objects"), "objects", "O"}, objects,
                  QObject::tr("Choose a type or a shape, and click to place it. Drag to move; with Ctrl, by pixels. "
                              "Shift+click picks several."),
                  [objects, &actions] { return objects->makeOptions(actions["types.edit"]); });
    bench.addTool(
        {"tool.rooms", Menu::Tools, QObject::tr("Roo&ms"), "rooms", "M"}, rooms,
        QObject::tr(
            "Drag to paint blocks, right-drag to erase; Shift makes a rectangle. Click an inner edge to lock it."),
        [=] {
            return rooms->makeOptions({cover, clear});
        });

    // As in Tiled, the tool follows the kind of layer that the user chooses.
    QObject::connect(&bench.document, &Document::layerSelected, markup,
                     [&bench, markup, before = LayerKind::Tiles]() mutable {
                         const LayerKind kind = bench.document.layer().kind;
                         const bool hasObjectTool = markup->tool() == MarkupSelection::Tool::Objects;
                         if (kind == LayerKind::Objects && !hasObjectTool)
                             bench.tools.choose("tool.objects");
                         else if (kind == LayerKind::Tiles && before == LayerKind::Objects && hasObjectTool)
                             bench.tools.choose("tool.brush");
                         before = kind;
                     });
}

} // namespace scrollwork
