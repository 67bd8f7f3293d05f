// Runs every command, tool and panel of the window, with all docks in sight and the preview running, and reports the
// longest that each holds the UI thread. Then times every subcommand. An argument keeps only the names that contain it.

#include "core/storage/open.h"
#include "core/storage/save_project.h"
#include "tests/benchmarks/application.h"
#include "tests/benchmarks/stalls/tenfold.h"
#include "tests/support/places.h"
#include "tests/support/qt/editor_driver.h"

#include <QAbstractButton>
#include <QAbstractScrollArea>
#include <QDialog>
#include <QDockWidget>
#include <QElapsedTimer>
#include <QProcess>
#include <QSlider>
#include <QTimer>

#include <cstdio>

namespace scrollwork::test {
namespace {

constexpr double frame = 16;

/// Milliseconds, for the sample and for the tenfold project.
using Times = std::map<QString, std::array<double, 2>>;

class Rehearsal {
public:
    Rehearsal(const Project& project, std::function<void(const QString&, double)> note, QString filter)
        : m_driver(project), m_note(std::move(note)), m_filter(std::move(filter)) {
        m_driver.window.resize(1920, 1050);
        // A tab hides its neighbours, and a hidden panel does no work.
        for (QDockWidget* dock : docks()) {
            dock->setFloating(!dock->isVisible() || !m_driver.window.tabifiedDockWidgets(dock).isEmpty());
            dock->show();
        }
        m_driver.window.activateWindow();
        QTest::qWait(500);
    }

    void runCommands() {
        // These leave the window, or start another program.
        const QStringList leftOut{"file.quit", "art.editElsewhere", "play.emulator", "view.resetPanels"};
        for (const QPointer<QAction> action : QList(m_driver.actions.all()))
            if (const QString id = action->objectName(); !leftOut.contains(id) && id.contains(m_filter)) {
                reset();
                m_driver.selection.set(Region({4, 4, 40, 20}));
                const bool wasChecked = action->isChecked();
                time(id, [&] { action->trigger(); });
                if (action->isChecked() != wasChecked && !action->actionGroup())
                    time(id, [&] { action->trigger(); });
            }
    }

    void runTools() {
        for (QAction* action : m_driver.actions.all())
            if (const QString name = "drag " + action->objectName();
                name.contains(" tool.") && name.contains(m_filter)) {
                reset();
                action->trigger();
                drag(name, *m_driver.canvas.viewport());
            }
    }

    void runPanels() {
        for (QDockWidget* dock : docks()) {
            QList<QPointer<QWidget>> parts;
            for (QWidget* part : dock->findChildren<QWidget*>())
                if (auto* area = qobject_cast<QAbstractScrollArea*>(part))
                    parts << area->viewport();
                else if (qobject_cast<QSlider*>(part) || (part->children().isEmpty() && part->height() > 60))
                    parts << part;
            for (const QPointer<QWidget>& part : parts)
                if (const QString name = "drag in " + dock->objectName();
                    part && part->isVisible() && name.contains(m_filter)) {
                    reset();
                    if (part)
                        drag(name, *part);
                }
        }
    }

private:
    QList<QDockWidget*> docks() const { return m_driver.window.findChildren<QDockWidget*>(); }

    void reset() {
        Document& document = m_driver.document;
        document.goToStep(0);
        document.openLevel(document.project().levels[0].id);
        m_driver.selection.clear();
        for (QDockWidget* dock : docks())
            dock->show();
        for (const char* id : {"tool.brush", "view.actualSize", "play.stop", "play.start"})
            m_driver.actions[id]->trigger();
        m_driver.canvas.centreOn({500, 300});
        QTest::qWait(40);
    }

    void drag(const QString& name, QWidget& widget) {
        const QPointer<QWidget> part = &widget;
        const auto place = [size = widget.size()](int step) {
            return QPoint(size.width() * (2 + step) / 8, size.height() * (2 + step) / 8);
        };
        time(
            name, [&] { QTest::mousePress(part, Qt::LeftButton, {}, place(0)); }, 30);
        for (int step = 1; step < 4 && part; ++step)
            time(
                name, [&] { QTest::mouseMove(part, place(step)); }, 30);
        if (part)
            time(name, [&] { QTest::mouseRelease(part, Qt::LeftButton, {}, place(3)); });
    }

    /// The longest gap between the turns of a timer, so that the repaint, a dialog and answers from other threads
    /// count.
    void time(const QString& name, const std::function<void()>& input, int milliseconds = 200) {
        QElapsedTimer all;
        QElapsedTimer turn;
        QEventLoop loop;
        QTimer ticker;
        ticker.setTimerType(Qt::PreciseTimer);
        int turns = 0;
        QObject::connect(&ticker, &QTimer::timeout, [&] {
            m_note(name, turn.nsecsElapsed() / 1e6);
            if (++turns > 5 && all.elapsed() > milliseconds) {
                if (QWidget* popup = QApplication::activePopupWidget())
                    popup->close();
                else if (QWidget* dialog = QApplication::activeModalWidget())
                    dialog->close();
                else
                    loop.quit();
            }
            turn.start();
        });
        QTimer::singleShot(0, input);
        all.start();
        turn.start();
        ticker.start(1);
        loop.exec();
        for (QDialog* dialog : m_driver.window.findChildren<QDialog*>())
            dialog->close();
    }

    EditorDriver m_driver;
    std::function<void(const QString&, double)> m_note;
    QString m_filter;
};

void timeSubcommands(const Project& project, const std::function<void(const QString&, double)>& note,
                     const QString& filter) {
    const QTemporaryDir folder;
    saveProject(project, std::filesystem::path(folder.filePath("a.scrollwork").toStdU16String()));
    if (QFile keys(folder.filePath("minute.keys")); keys.open(QIODevice::WriteOnly))
        keys.write("3600 right+jump\n");
    for (const QString line :
         {"import a.scrollwork b/b.scrollwork", "check a.scrollwork", "export --target dos a.scrollwork dos",
          "export --target gba a.scrollwork gba", "export --target tmx a.scrollwork tmx", "render a.scrollwork a.png",
          "play a.scrollwork --input minute.keys", "prove a.scrollwork", "diff a.scrollwork b/b.scrollwork"}) {
        if (!("scrollwork " + line).contains(filter))
            continue;
        QProcess process;
        process.setWorkingDirectory(folder.path());
        QElapsedTimer clock;
        clock.start();
        process.start(QString::fromStdString(programPath()), line.split(' '));
        process.waitForFinished(-1);
        note(line, clock.nsecsElapsed() / 1e6);
        if (process.exitCode() != 0)
            std::printf("%s ended with status %d\n", qPrintable(line), process.exitCode());
    }
}

void print(const Times& times, double above) {
    std::multimap<double, QString, std::greater<>> worstFirst;
    for (const auto& [name, pair] : times)
        if (std::ranges::max(pair) > above)
            worstFirst.emplace(std::ranges::max(pair), name);
    for (const auto& [worst, name] : worstFirst)
        std::printf("%-42s %8.1f %8.1f\n", qPrintable(name), times.at(name)[0], times.at(name)[1]);
}

} // namespace
} // namespace scrollwork::test

int main(int argc, char** argv) {
    using namespace scrollwork;
    using namespace scrollwork::test;
    needApplication();
    qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString&) {});
    const QString filter = argc > 1 ? argv[1] : "";
    const std::array projects{openSample(Sample::Lantern), tenfold(openSample(Sample::Lantern))};
    Times holds;
    Times commands;
    for (std::size_t size = 0; size < projects.size(); ++size) {
        const auto noteIn = [size](Times& times) {
            return [size, &times](const QString& name, double time) {
                times[name][size] = std::max(times[name][size], time);
            };
        };
        timeSubcommands(projects[size], noteIn(commands), filter);
        Rehearsal rehearsal(projects[size], noteIn(holds), filter);
        rehearsal.runTools();
        rehearsal.runPanels();
        rehearsal.runCommands();
    }
    std::printf("%-42s %8s %8s\n", "longest hold of the UI thread, ms", "sample", "tenfold");
    print(holds, filter.isEmpty() ? frame * 3 / 4 : 0);
    const auto late =
        std::ranges::count_if(holds, [](const auto& row) { return std::ranges::max(row.second) > frame; });
    std::printf("%d of %d take more than a frame\n\nwhole command, ms\n", int(late), int(holds.size()));
    print(commands, 0);
}
