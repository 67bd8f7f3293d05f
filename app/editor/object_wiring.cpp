#include "app/editor/features.h"
#include "app/files/project_files.h"
#include "app/window/problem_watch.h"
#include "widgets/collision/collision_editor.h"
#include "widgets/fields/property_panel.h"
#include "widgets/markup/canvas_picker.h"
#include "widgets/markup/inspector.h"
#include "widgets/markup/type_palette.h"
#include "widgets/objects/object_list_panel.h"
#include "widgets/types/types_editor.h"

namespace scrollwork {
namespace {

/// Brings a panel forward for as long as `wanted` holds of the tool in hand, and then gives the place back.
void lendPlace(const MarkupSelection& markup, QMainWindow& window, LazyPanel* panel,
               const std::function<bool(MarkupSelection::Tool)>& isWanted) {
    QDockWidget* dock = Docks::holding(panel);
    auto lend = [&markup, &window, dock, isWanted, lent = false, covered = QPointer<QDockWidget>()]() mutable {
        const bool wanted = isWanted(markup.tool());
        if (std::exchange(lent, wanted) == wanted)
            return;
        if (wanted) {
            covered.clear();
            for (QDockWidget* other : window.tabifiedDockWidgets(dock))
                if (!other->visibleRegion().isEmpty())
                    covered = other;
        }
        if (QDockWidget* front = wanted ? dock : covered.data())
            front->raise();
    };
    QObject::connect(&markup, &MarkupSelection::changed, dock, lend);
}

void takeObjectTool(Workbench& bench, const MarkupSelection& markup) {
    if (markup.tool() != MarkupSelection::Tool::Objects)
        bench.tools.choose("tool.objects");
}

void showObjects(Workbench& bench, const ObjectEditing& objects, LevelId level, const ObjectGroup& group) {
    bench.document.openLevel(level);
    takeObjectTool(bench, objects.selection);
    objects.tool.setPlacing(std::nullopt);
    objects.selection.pickObjects(group);
    bench.canvas.reveal(extentOf(bench.document.level(), group).grown(bench.document.project().tileSize));
}

/// Returns the function that opens the editor on a type.
std::function<void(TypeId)> addTypes(Workbench& bench, const ObjectEditing& objects, const FieldContext& context) {
    const auto makeEditor = [&bench, objects, context] {
        auto* editor = new TypesEditor(context, bench.brush);
        QObject::connect(editor, &TypesEditor::typeChosen, &objects.tool, [&bench, objects](TypeId type) {
            if (bench.document.project().types[type].isPlaceable)
                objects.tool.setPlacing(Placing{type});
        });
        return editor;
    };
    LazyPanel* editor = bench.addLazyDock("typeEditor", Actions::tr("Type Editor"), makeEditor, DockPlace::Bottom);
    const auto editType = [&bench, editor](TypeId type) {
        bench.openEditor(*editor);
        editor->panel<TypesEditor>().showType(type);
    };
    bench.actions.separate(Menu::Edit);
    QAction* edit =
        bench.actions.add({"types.edit", Menu::Edit, Actions::tr("Object T&ypes and Fields"), "types", "Ctrl+Shift+T"},
                          [objects, editType] { editType(objects.tool.placing().value_or(Placing()).type); });
    edit->setIconText(Actions::tr("Edit Types"));
    QAction* add =
        bench.actions.add({"types.add", Menu::Edit, Actions::tr("New Object Type"), "add"}, [&bench, editor] {
            bench.openEditor(*editor);
            editor->panel<TypesEditor>().addNewType();
        });

    const auto makePalette = [&bench, objects, editType, edit, add] {
        auto* palette = new TypePalette(bench.document, objects.tool, {add, edit});
        QObject::connect(palette, &TypePalette::chosen, &objects.tool, [&bench, objects](TypeId type) {
            takeObjectTool(bench, objects.selection);
            objects.tool.setPlacing(Placing{type});
            bench.canvas.setFocus();
        });
        QObject::connect(palette, &TypePalette::editWanted, palette, editType);
        return palette;
    };
    lendPlace(objects.selection, bench.window,
              bench.addLazyDock("types", Actions::tr("Types"), makePalette, DockPlace::LeftBottom),
              [](MarkupSelection::Tool tool) { return tool == MarkupSelection::Tool::Objects; });
    return editType;
}

void addObjectList(Workbench& bench, const ObjectEditing& objects, CanvasPicker* picker) {
    const auto make = [&bench, objects, picker] {
        auto* panel = new ObjectListPanel(bench.document);
        QObject::connect(panel, &ObjectListPanel::objectsChosen, panel,
                         [&bench, objects, picker](LevelId level, const ObjectGroup& group) {
                             if (!picker->offer(level, group.front()))
                                 showObjects(bench, objects, level, group);
                         });
        return panel;
    };
    LazyPanel* list = bench.addLazyDock("objects", Actions::tr("Objects"), make, DockPlace::Bottom);
    bench.actions.add({"object.find", Menu::Edit, Actions::tr("Find &Objects"), "find", "Ctrl+Shift+F"}, [list] {
        Docks::reveal(list);
        list->setCovered(false);
        list->panel<ObjectListPanel>().startSearching();
    });
}

} // namespace

void addObjectPanels(Workbench& bench, const ObjectEditing& objects, ProjectFiles& files, ProblemWatch& problems) {
    auto* picker = new CanvasPicker(objects.selection);
    bench.canvas.addMarks(picker);
    const auto showOne = [&bench, objects](LevelId level, int index) { showObjects(bench, objects, level, {index}); };
    QObject::connect(picker, &CanvasPicker::showRequested, picker, showOne);
    QObject::connect(&problems, &ProblemWatch::objectChosen, picker, showOne);
    const FieldContext context{bench.document, *picker, [&files] { return QFileInfo(files.stem()).dir(); }};

    const std::function<void(TypeId)> editType = addTypes(bench, objects, context);
    addObjectList(bench, objects, picker);
    const auto makeInspector = [&bench, objects, context, editType] {
        auto* inspector = new Inspector(objects.selection, context, bench.brush);
        QObject::connect(inspector, &Inspector::revealRequested, &bench.canvas, &Canvas::reveal);
        QObject::connect(inspector, &Inspector::typeEditWanted, inspector, editType);
        return inspector;
    };
    lendPlace(objects.selection, bench.window,
              bench.addLazyDock("inspector", Actions::tr("Inspector"), makeInspector, DockPlace::RightBottom),
              [](MarkupSelection::Tool tool) { return tool != MarkupSelection::Tool::None; });

    LazyPanel* properties = bench.addLazyDock(
        "properties", Actions::tr("Properties"), [&bench, context] { return new PropertyPanel(context, bench.brush); },
        DockPlace::LeftMiddle);
    bench.actions.add({"edit.properties", Menu::Edit, Actions::tr("Custom Properties")},
                      [properties] { Docks::reveal(properties); });

    LazyPanel* collision = bench.addLazyDock(
        "collision", Actions::tr("Collision"), [&bench] { return new CollisionEditor(bench.document, bench.brush); },
        DockPlace::Bottom);
    bench.tileSheet().addAction(
        bench.actions.add({"art.collision", Menu::Art, Actions::tr("Edit Collision Shapes"), "slope"},
                          [&bench, collision] { bench.openEditor(*collision); }));
}

} // namespace scrollwork
