#include "app/editor/features.h"
#include "widgets/markup/object_tool.h"
#include "widgets/tools/clipboard.h"
#include "widgets/tools/paste_tool.h"

namespace scrollwork {
namespace {

void startPasting(Workbench& bench, PasteTool& pasteTool) {
    bench.tools.restoreTool();
    std::optional<Paste> paste =
        receivePaste(bench.toolContext(), Tool::tr("Add pasted art"), [](Project&, const Paste&, CellPos) {});
    if (!paste)
        return;
    bench.selection.clear();
    if (paste->layers.size() == 1 && paste->objects.empty()) {
        bench.document.selectLayer(paste->layers[0].layer);
        bench.document.selectLibrary(paste->layers[0].library);
        bench.brush.setStamp(paste->layers[0].cells);
        bench.brush.setOption(&BrushOptions::random, false);
        bench.tools.choose("tool.brush");
    } else {
        bench.tools.activate(&pasteTool, Tool::tr("Paste"),
                             Tool::tr("Click to put down the layers and objects. Escape or right-click ends it."));
        pasteTool.setPaste(std::move(*paste));
    }
}

void pasteInPlace(Workbench& bench) {
    CellRect placed;
    receivePaste(
        bench.toolContext(), Tool::tr("Paste in place"), [&](Project& project, const Paste& paste, CellPos origin) {
            placed = CellRect::at(origin, paste.size).intersected(project.levels[bench.document.levelId()].bounds());
            placePaste(project, bench.document.levelId(), paste, origin);
        });
    if (placed.empty())
        return;
    bench.selection.set(Region(placed));
    bench.highlight.showCells(placed);
}

void copyObjects(Document& document, const ObjectGroup& group) {
    putOnClipboard(copyToClipboardContent(document.committed(), document.levelId(), group));
    emit document.notice(Tool::tr("The clipboard holds %n object(s).", nullptr, int(group.size())));
}

} // namespace

PasteTool& addClipboard(Workbench& bench, const ObjectEditing& objects) {
    auto* pasteTool = new PasteTool(bench.toolContext());
    pasteTool->setParent(&bench.tools);
    QObject::connect(pasteTool, &PasteTool::finished, &bench.tools, &ToolBox::restoreTool);

    const auto clear = [&bench](const QString& label) {
        editSelection(bench, label, [&bench](Project& project, const Block& block) {
            clearBlock(project, forClipboard(bench.toolContext(), block));
        });
    };
    Actions& actions = bench.actions;
    actions.add({"edit.cut", Menu::Edit, Tool::tr("Cu&t"), "cut", "Ctrl+X"}, [&bench, objects, clear] {
        if (objects.hasPicked()) {
            copyObjects(bench.document, objects.selection.objectIndices());
            objects.tool.deletePicked(Tool::tr("Cut"));
        } else if (copySelection(bench.toolContext())) {
            clear(Tool::tr("Cut"));
        }
    });
    actions.add({"edit.copy", Menu::Edit, Tool::tr("&Copy"), "duplicate", "Ctrl+C"}, [&bench, objects] {
        if (objects.hasPicked())
            copyObjects(bench.document, objects.selection.objectIndices());
        else
            copySelection(bench.toolContext());
    });
    actions.add({"edit.paste", Menu::Edit, Tool::tr("&Paste"), "paste", "Ctrl+V"},
                [&bench, pasteTool] { startPasting(bench, *pasteTool); });
    actions.add({"edit.pasteInPlace", Menu::Edit, Tool::tr("Paste in P&lace"), {}, "Ctrl+Shift+V"},
                [&bench] { pasteInPlace(bench); });
    actions.add({"edit.delete", Menu::Edit, Tool::tr("&Delete"), "delete", "Del"},
                [objects, clear] { objects.hasPicked() ? objects.tool.deletePicked() : clear(Tool::tr("Delete")); });
    actions.separate(Menu::Edit);
    return *pasteTool;
}

} // namespace scrollwork
