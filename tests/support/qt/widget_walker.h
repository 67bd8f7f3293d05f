#pragma once

#include "core/storage/open.h"
#include "tests/support/qt/editor_driver.h"
#include "widgets/markup/markup_selection.h"

#include <QDialog>
#include <QFileDialog>
#include <QLineEdit>
#include <QTemporaryDir>

namespace scrollwork::test {

/// Brings up every tool, dock and dialog of the editor in turn, on the Lantern sample.
class WidgetWalker : public EditorDriver {
public:
    /// Called with an active window, or a part of one, and a name for it.
    using Visit = std::function<void(QWidget& place, const QString& name)>;

    WidgetWalker() : EditorDriver(openSample(Sample::Lantern)) {
        QImage picture(32, 32, QImage::Format_RGB32);
        picture.fill(Qt::red);
        picture.save(m_folder.filePath("picture.png"));
    }

    void visitWindow(const Visit& visit) {
        visitSettled(window, "the window", visit);
        for (QAction* action : actions.all())
            if (action->objectName().startsWith("tool.")) {
                action->trigger();
                visitSettled(*window.centralWidget(), action->objectName(), visit);
            }
        for (QDockWidget* dock : window.findChildren<QDockWidget*>()) {
            Docks::reveal(dock);
            visitSettled(*dock, dock->objectName(), visit);
        }
        visitInspector(visit);
        for (const char* id : {"help.tutorial", "play.popOut"}) {
            actions[id]->trigger();
            QApplication::processEvents();
            QWidget& opened = *QApplication::activeWindow();
            visitSettled(opened, id, visit);
            opened.hide();
        }
    }

    /// Visits the dialogs of the commands whose names end in an ellipsis, except Qt's own file dialogs.
    void visitDialogs(const Visit& visit) {
        for (const auto& entry : actions.withPanelCommands()) {
            QAction* action = entry.second;
            if (!action->text().contains(u'…'))
                continue;
            // An art editor's commands work only while it is visible.
            Docks::reveal(qobject_cast<QWidget*>(action->parent()));
            settle(window);
            QTimer watch;
            QObject::connect(&watch, &QTimer::timeout, [&] { answer(action->objectName(), visit); });
            watch.start(1);
            action->trigger();
        }
    }

private:
    static void settle(QWidget& place) {
        place.activateWindow();
        // A lazy panel needs one event loop pass each to be painted, created and laid out.
        for (int turn = 0; turn < 5; ++turn)
            QApplication::processEvents();
    }
    static void visitSettled(QWidget& place, const QString& name, const Visit& visit) {
        settle(place);
        visit(place, name);
    }

    void visitInspector(const Visit& visit) {
        auto& dock = *window.findChild<QDockWidget*>("inspector");
        auto& markup = *document.findChild<MarkupSelection*>();
        actions["tool.objects"]->trigger();
        Docks::reveal(&dock);
        for (const Level& level : document.committed().levels) {
            document.openLevel(level.id);
            for (int index = 0; index < std::ssize(level.objects); ++index) {
                markup.pick(index);
                visitSettled(dock, "an object", visit);
            }
            if (!level.rooms.blocks.empty()) {
                markup.pick(level.rooms.blocks.front().at);
                visitSettled(dock, "a block", visit);
            }
        }
    }

    void answer(const QString& command, const Visit& visit) {
        QWidget* asking =
            QApplication::activePopupWidget() ? QApplication::activePopupWidget() : QApplication::activeModalWidget();
        if (!asking || asking->inherits("QProgressDialog"))
            return;
        if (!qobject_cast<QFileDialog*>(asking)) {
            visitSettled(*asking, command, visit);
        } else if (QStringList{"art.import", "art.rip", "pixels.importSheet"}.contains(command)) {
            asking->findChild<QLineEdit*>("fileNameEdit")->setText(m_folder.filePath("picture.png"));
            return static_cast<QDialog*>(asking)->accept();
        }
        asking->close();
    }

    QTemporaryDir m_folder;
};

} // namespace scrollwork::test
