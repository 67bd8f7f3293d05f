#include "app/editor/features.h"

namespace scrollwork {

void addUndo(Workbench& bench) {
    Document& document = bench.document;
    QAction* undo = bench.actions.add({"edit.undo", Menu::Edit, Actions::tr("&Undo"), "undo", "Ctrl+Z"},
                                      [&document] { document.undo(); });
    QAction* redo = bench.actions.add({"edit.redo", Menu::Edit, Actions::tr("&Redo"), "redo", "Ctrl+Y; Ctrl+Shift+Z"},
                                      [&document] { document.redo(); });
    bench.actions.separate(Menu::Edit);
    QObject::connect(&document, &Document::changed, undo,
                     [&document, undo] { undo->setEnabled(document.hasDraft() || document.history().canUndo()); });
    QObject::connect(&document, &Document::historyChanged, undo, [&document, undo, redo] {
        const History& history = document.history();
        const auto labelOf = [&](int step) {
            return QString::fromStdString(history.steps()[step].label).replace("&", "&&");
        };
        undo->setEnabled(history.canUndo());
        undo->setText(history.canUndo() ? Actions::tr("&Undo %1").arg(labelOf(history.position()))
                                        : Actions::tr("&Undo"));
        redo->setEnabled(history.canRedo());
        redo->setText(history.canRedo() ? Actions::tr("&Redo %1").arg(labelOf(history.position() + 1))
                                        : Actions::tr("&Redo"));
    });
}

} // namespace scrollwork
