#include "app/editor/features.h"
#include "widgets/markup/destination_marks.h"
#include "widgets/markup/inspector.h"
#include "widgets/markup/object_tool.h"
#include "widgets/markup/room_marks.h"
#include "widgets/markup/room_tool.h"

#include <QPointer>

namespace scrollwork {
namespace {

/// Brings the Inspector forward for as long as one of its tools is in hand, and then gives the place back.
void lendPlaceToInspector(const MarkupSelection& markup, QMainWindow& window, QDockWidget* dock) {
    auto lend = [&markup, &window, dock, lent = false, covered = QPointer<QDockWidget>()]() mutable {
        const bool wanted = markup.tool() != MarkupSelection::Tool::None;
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

} // namespace

void addMarkupTools(Workbench& bench) {
    Actions& actions = bench.actions;
    auto* markup = new MarkupSelection(bench.document, &bench.document);
    auto* objectMarks = new ObjectMarks(*markup);
    bench.canvas.addMarks(objectMarks);
    bench.canvas.addMarks(new RoomMarks(*markup));
    bench.canvas.addMarks(new DestinationMarks(*markup));

    auto* objects = new ObjectTool(*markup, *objectMarks);
    auto* rooms = new RoomTool(*markup);
    actions.separate(Menu::Edit);
    QAction* duplicate = actions.add({"object.duplicate", Menu::Edit, QObject::tr("Duplicate Object"), {}, "Ctrl+D"},
                                     [objects] { objects->duplicatePicked(); });
    QAction* remove = actions.add({"object.delete", Menu::Edit, QObject::tr("Delete Object")},
                                  [objects] { objects->deletePicked(); });
    actions.separate(Menu::Level);
    QAction* cover = actions.add({"rooms.cover", Menu::Level, QObject::tr("Cover with Room Blocks")},
                                 [rooms] { rooms->coverLevel(); });
    QAction* clear = actions.add({"rooms.clear", Menu::Level, QObject::tr("Remove All Room Blocks")},
                                 [rooms] { rooms->removeAll(); });
    cover->setIconText(QObject::tr("Cover Level"));
    clear->setIconText(QObject::tr("Remove All"));
    const auto enable = [=] {
        duplicate->setEnabled(!markup->objectIndices().empty());
        remove->setEnabled(duplicate->isEnabled());
        clear->setEnabled(!markup->document().level().rooms.blocks.empty());
    };
    QObject::connect(markup, &MarkupSelection::changed, duplicate, enable);
    enable();

    bench.addTool({"tool.objects", Menu::Tools, QObject::tr("&Objects"), "objects", "O"}, objects,
                  QObject::tr("Choose a kind above and click to place it. Drag to move; with Ctrl, by pixels. "
                              "Shift+click picks several."),
                  [objects] { return objects->makeOptions(); });
    bench.addTool(
        {"tool.rooms", Menu::Tools, QObject::tr("Roo&ms"), "rooms", "M"}, rooms,
        QObject::tr(
            "Drag to paint blocks, right-drag to erase; Shift makes a rectangle. Click an inner edge to lock it."),
        [=] {
            return rooms->makeOptions({cover, clear});
        });

    const auto makeInspector = [markup, &canvas = bench.canvas] {
        auto* inspector = new Inspector(*markup);
        QObject::connect(inspector, &Inspector::revealRequested, &canvas, &Canvas::reveal);
        return inspector;
    };
    lendPlaceToInspector(*markup, bench.window,
                         Docks::holding(bench.addLazyDock("inspector", QObject::tr("Inspector"), makeInspector,
                                                          DockPlace::RightBottom)));
}

} // namespace scrollwork
