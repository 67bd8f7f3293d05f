#include "app/editor/features.h"
#include "widgets/markup/destination_marks.h"
#include "widgets/markup/inspector.h"
#include "widgets/markup/options.h"
#include "widgets/markup/room_marks.h"

#include <QAction>
#include <QPointer>

namespace scrollwork {
namespace {

/// Brings the Inspector forward for as long as one of its tools is in hand, and then gives the place back.
void lendPlaceToInspector(const MarkupFocus& focus, QMainWindow& window, QDockWidget* dock) {
    auto lend = [&focus, &window, dock, lent = false, covered = QPointer<QDockWidget>()]() mutable {
        const bool wanted = focus.tool() != MarkupFocus::Tool::None;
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
    QObject::connect(&focus, &MarkupFocus::changed, dock, lend);
}

} // namespace

void addMarkupTools(Workbench& bench) {
    Actions& actions = bench.actions;
    auto* focus = new MarkupFocus(bench.document, &bench.document);
    auto* objectMarks = new ObjectMarks(*focus);
    bench.canvas.addMarks(objectMarks);
    bench.canvas.addMarks(new RoomMarks(*focus));
    bench.canvas.addMarks(new DestinationMarks(*focus));

    auto* objects = new ObjectTool(*focus, *objectMarks);
    auto* rooms = new RoomTool(*focus);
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
        duplicate->setEnabled(!focus->objectIndices().empty());
        remove->setEnabled(duplicate->isEnabled());
        clear->setEnabled(!focus->document().level().rooms.blocks.empty());
    };
    QObject::connect(focus, &MarkupFocus::changed, duplicate, enable);
    enable();

    bench.addTool({"tool.objects", Menu::Tools, QObject::tr("&Objects"), "objects", "O"}, objects,
                  QObject::tr("Choose a kind above and click to place it. Drag to move; with Ctrl, by pixels. "
                              "Shift+click picks several."),
                  [objects] { return objectOptions(*objects); });
    bench.addTool(
        {"tool.rooms", Menu::Tools, QObject::tr("Roo&ms"), "rooms", "M"}, rooms,
        QObject::tr(
            "Drag to paint blocks, right-drag to erase; Shift makes a rectangle. Click an inner edge to lock it."),
        [=] {
            return roomOptions(*rooms, {cover, clear});
        });

    const auto makeInspector = [focus, &canvas = bench.canvas] {
        auto* inspector = new Inspector(*focus);
        QObject::connect(inspector, &Inspector::revealRequested, &canvas, &Canvas::reveal);
        return inspector;
    };
    lendPlaceToInspector(*focus, bench.window,
                         Docks::holding(bench.addLazyDock("inspector", QObject::tr("Inspector"), makeInspector,
                                                          DockPlace::RightBottom)));
}

} // namespace scrollwork
