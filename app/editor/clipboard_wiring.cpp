#include "app/editor/features.h"
#include "widgets/tools/clipboard.h"
#include "widgets/tools/paste_tool.h"

namespace scrollwork {
namespace {

/// Objects come along only with all layers, so that a plain copy can become the brush.
Block forClipboard(const Workbench& bench, Block block) {
    block.withObjects = bench.selection.spansLayers();
    return block;
}

bool copySelection(Workbench& bench) {
    std::optional<Block> block = bench.selection.block(bench.brush);
    if (!block) {
        emit bench.document.notice(Tool::tr("Select some cells first."));
        return false;
    }
    // A padlock guards against change, not against copying.
    if (block->layers.empty())
        block->layers = {bench.document.layerIndex()};
    putOnClipboard(copyToClipboardContent(bench.document.committed(), forClipboard(bench, *block)));
    const CellSize size = block->region.frame().size();
    emit bench.document.notice(Tool::tr("%1 × %2 cells are on the clipboard.").arg(size.width).arg(size.height));
    return true;
}

int tileCount(const Project& project) {
    int tiles = 0;
    for (const Library& library : project.libraries)
        tiles += library.tileCount();
    return tiles;
}

/// Makes the clipboard fit the open level and lets `place` put it down, all as one undo step.
std::optional<Paste> receivePaste(Workbench& bench, const QString& label,
                                  const std::function<void(Project&, const Paste&, CellPos)>& place) {
    Document& document = bench.document;
    const std::optional<ClipboardContent> content = clipboardContent();
    if (!content) {
        emit document.notice(Tool::tr("The clipboard holds no cells."));
        return std::nullopt;
    }
    const int tilesBefore = tileCount(document.committed());
    Paste paste;
    document.edit(label, [&](Project& project) {
        paste = preparePaste(project, document.levelId(), document.layerIndex(), *content);
        paste.retilesTerrain = bench.brush.options().retilesTerrain;
        place(project, paste, content->origin);
    });
    if (paste.lostTiles > 0)
        emit document.notice(Tool::tr("The library is full, so the paste lacks %n tile(s).", nullptr, paste.lostTiles));
    else if (const int added = tileCount(document.committed()) - tilesBefore; added > 0)
        emit document.notice(Tool::tr("The paste added %n tile(s) to the library.", nullptr, added));
    return paste;
}

void pasteIntoHand(Workbench& bench, PasteTool& carrier) {
    bench.tools.restoreTool();
    std::optional<Paste> paste =
        receivePaste(bench, Tool::tr("Add pasted art"), [](Project&, const Paste&, CellPos) {});
    if (!paste)
        return;
    bench.selection.clear();
    if (paste->layers.size() == 1 && paste->objects.empty()) {
        bench.document.selectLayer(paste->layers[0].layer);
        bench.brush.setStamp(paste->layers[0].cells);
        bench.brush.setOption(&BrushOptions::random, false);
        bench.tools.choose("tool.brush");
    } else {
        bench.tools.setTemporaryTool(
            &carrier, Tool::tr("Paste"),
            Tool::tr("Click to put down the layers and objects. Escape or right-click ends it."));
        carrier.setPaste(std::move(*paste));
    }
}

void pasteInPlace(Workbench& bench) {
    CellRect placed;
    receivePaste(bench, Tool::tr("Paste in place"), [&](Project& project, const Paste& paste, CellPos origin) {
        placed = CellRect::at(origin, paste.size).intersected(project.levels[bench.document.levelId()].bounds());
        placePaste(project, bench.document.levelId(), paste, origin);
    });
    if (placed.empty())
        return;
    bench.selection.set(Region(placed));
    bench.highlight.showCells(placed);
}

} // namespace

void addClipboard(Workbench& bench) {
    auto* carrier = new PasteTool(bench.toolContext());
    carrier->setParent(&bench.tools);
    QObject::connect(carrier, &PasteTool::finished, &bench.tools, &ToolBox::restoreTool);

    const auto clear = [&bench](const QString& label) {
        editSelection(bench, label, [&bench](Project& project, const Block& block) {
            clearBlock(project, forClipboard(bench, block));
        });
    };
    Actions& actions = bench.actions;
    actions.add({"edit.cut", Menu::Edit, Tool::tr("Cu&t"), "cut", "Ctrl+X"}, [&bench, clear] {
        if (copySelection(bench))
            clear(Tool::tr("Cut"));
    });
    actions.add({"edit.copy", Menu::Edit, Tool::tr("&Copy"), "duplicate", "Ctrl+C"},
                [&bench] { copySelection(bench); });
    actions.add({"edit.paste", Menu::Edit, Tool::tr("&Paste"), "paste", "Ctrl+V"},
                [&bench, carrier] { pasteIntoHand(bench, *carrier); });
    actions.add({"edit.pasteInPlace", Menu::Edit, Tool::tr("Paste in P&lace"), {}, "Ctrl+Shift+V"},
                [&bench] { pasteInPlace(bench); });
    actions.add({"edit.delete", Menu::Edit, Tool::tr("&Delete"), "delete", "Del"},
                [clear] { clear(Tool::tr("Delete")); });
    actions.separate(Menu::Edit);
}

} // namespace scrollwork
