#include "app/editor/features.h"

#include <QAction>

namespace scrollwork {

void addUndo(Workbench& bench) {
    Document& document = bench.document;
    QAction* undo = bench.actions.add({"edit.undo", Menu::Edit, Actions::tr("&Undo"), "undo", "Ctrl+Z"},
                                      [&document] { document.undo(); });
    QAction* redo = bench.actions.add({"edit.redo", Menu::Edit, Actions::tr("&Redo"), "redo", "Ctrl+Y; Ctrl+Shift+Z"},
                                      [&document] { document.redo(); });
    bench.actions.separate(Menu::Edit);
    QObject::connect(&document, &Document::historyChanged, undo, [&document, undo, redo] {
        const History& history = document.history();
        const auto describe = [&](QAction* action, const QString& verb, bool possible, int step) {
            action->setEnabled(possible);
            action->setText(
                possible ? verb + ' ' + QString::fromStdString(history.steps()[step].label).replace("&", "&&") : verb);
        };
        describe(undo, Actions::tr("&Undo"), history.canUndo(), history.position());
        describe(redo, Actions::tr("&Redo"), history.canRedo(), history.position() + 1);
    });
}

} // namespace scrollwork
