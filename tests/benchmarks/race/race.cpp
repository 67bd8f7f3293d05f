// Works Scrollwork and Tiled in turn on the same maps, from outside, and times each input until the pixels change.

#include "tests/benchmarks/race/course.h"
#include "tests/support/places.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QFileInfo>
#include <QImage>
#include <QRegularExpression>

#include <cstdio>
#include <map>

namespace scrollwork::test {
namespace {

constexpr int rounds = 7;
constexpr int slowRounds = 1;
constexpr QSize screenSize(1920, 1080);

/// What we hold ourselves to: so many times as good as Tiled, or no more than so many megabytes.
struct Goal {
    double ratio = 0;
    double most = 0;
};

const std::map<QString, Goal> goals{{"launch, 240 x 200", {2}},
                                    {"launch, 1024 x 1024", {2.5}},
                                    {"launch, 4096 x 4096", {4}},
                                    {"MB once open, 4096 x 4096", {.most = 200}},
                                    {"zoom to fit, 240 x 200", {3}},
                                    {"bucket, 240 x 200", {3}},
                                    {"bucket, 1024 x 1024", {100}},
                                    {"undo the bucket, 1024 x 1024", {2}},
                                    {"peak MB, 240 x 200", {.most = 52}},
                                    {"peak MB, 1024 x 1024", {.most = 65}},
                                    {"240 x 200 to PNG", {4}},
                                    {"that PNG, KB", {1}},
                                    {"1024 x 1024 TMX to TMX", {3}}};
/// A spot that is on the canvas of both editors.
constexpr QPoint spot(760, 480);

class Race {
public:
    Race() {
        m_screen.writeInHome(
            ".config/mapeditor.org/tiled.conf",
            "[Install]\nCheckForUpdates=false\nDisplayNews=false\n[Startup]\nRestorePreviousSession=false\n");
    }

    void runEmptyWindow() {
        m_runner = QString::fromStdString(programPath().parent_path() / "empty_window");
        for (int round = 0; round < rounds; ++round)
            launch("launch, 240 x 200", {});
    }

    void run(const QString& program, QSize cells, bool gestures) {
        m_runner = program;
        const QString map = writeCourse(m_screen, cells);
        const QString size = QString(", %1 x %2").arg(cells.width()).arg(cells.height());
        std::unique_ptr<QProcess> editor;
        for (int round = 0; round < (gestures ? rounds : slowRounds); ++round) {
            editor.reset();
            editor = launch("launch" + size, {map});
        }
        m_screen.waitForQuiet(around(spot, 300), 600);
        noteMemory("MB once open" + size, *editor);
        try {
            if (gestures)
                gesture(size);
        } catch (const std::runtime_error& error) {
            // The other rows are still worth having.
            std::fprintf(stderr, "%s; see %s\n", error.what(), qPrintable(savedScreen()));
            for (const int button : {1, 2})
                m_screen.holdButton(button, false);
        }
        if (gestures)
            noteMemory("peak MB" + size, *editor);
    }

    void runCommand(const QString& work, const QString& runner, const QString& program, const QStringList& arguments) {
        m_runner = runner;
        for (int round = 0; round < rounds; ++round) {
            // An export leaves unchanged files alone, which would flatter the later rounds.
            QDir(m_screen.home() + "/out").removeRecursively();
            QElapsedTimer clock;
            clock.start();
            if (const auto process = m_screen.start(program, arguments);
                !process->waitForFinished() || process->exitCode() != 0)
                throw std::runtime_error(program.toStdString() + " failed");
            note(work, clock.nsecsElapsed() / 1e6);
        }
    }

    void noteFileSize(const QString& work, const QString& file) {
        note(work, QFileInfo(m_screen.home() + '/' + file).size() / 1024.0);
    }

    void print() {
        std::printf("%-34s %11s %9s %7s\n", "median ms", "Scrollwork", "Tiled", "ratio");
        for (const QString& work : std::as_const(m_order)) {
            const auto median = [&](const char* runner) {
                std::vector<double>& all = m_results[{work, runner}];
                std::ranges::sort(all);
                return all.empty() ? 0 : all[all.size() / 2];
            };
            std::printf("%-34s %11.1f", qPrintable(work), median("scrollwork"));
            if (median("tiled") > 0)
                std::printf(" %9.1f %7.1f", median("tiled"), median("tiled") / median("scrollwork"));
            if (const auto goal = goals.find(work); goal != goals.end()) {
                const auto [ratio, most] = goal->second;
                if (most > 0)
                    std::printf("   %s %g MB", median("scrollwork") <= most ? "within" : "MISSES", most);
                else if (median("tiled") > 0)
                    std::printf("   %s %gx", median("tiled") >= ratio * median("scrollwork") ? "reaches" : "MISSES",
                                ratio);
            }
            if (const double empty = median("empty_window"); empty > 0)
                std::printf("   %.2f times an empty window's %.1f", median("scrollwork") / empty, empty);
            std::printf("\n");
        }
    }

private:
    static QRect around(QPoint centre, int reach) {
        return {centre - QPoint(reach, reach), QSize(2 * reach, 2 * reach)};
    }

    bool mostly(QPoint place, bool (*is)(std::uint32_t)) const {
        return std::ranges::count_if(m_screen.pixels(around(place, 12)), is) > 200;
    }

    void note(const QString& work, double value) {
        if (!m_order.contains(work))
            m_order << work;
        m_results[{work, QFileInfo(m_runner).fileName()}].push_back(value);
    }

    void time(const QString& work, const std::function<void()>& input, const std::function<bool()>& shown) {
        QElapsedTimer clock;
        clock.start();
        input();
        Screen::waitUntil(m_runner + ": " + work, shown, 300);
        note(work, clock.nsecsElapsed() / 1e6);
    }

    /// Times `input` until anything near `place` changes.
    void timeChange(const QString& work, QPoint place, const std::function<void()>& input) {
        m_screen.waitForQuiet(around(place, 12), 250);
        const Screen::Pixels before = m_screen.pixels(around(place, 12));
        time(work, input, [&] { return m_screen.pixels(around(place, 12)) != before; });
    }

    std::unique_ptr<QProcess> launch(const QString& work, const QStringList& arguments) {
        // The last run was killed, and must not be offered for recovery.
        QDir(m_screen.home() + "/.local").removeRecursively();
        Screen::waitUntil("an empty screen", [&] { return !mostly(spot, isSky); });
        m_screen.waitForQuiet(around(spot, 12), 250);
        std::unique_ptr<QProcess> process;
        time(
            work, [&] { process = m_screen.start(m_runner, arguments); }, [&] { return mostly(spot, isSky); });
        return process;
    }

    /// Tiled zooms out only so far, so the view may have to be dragged down to the ground.
    QPoint groundInView() {
        constexpr int lowest = 900;
        for (int drags = 0; drags < 10; ++drags) {
            for (QPoint place = spot; place.y() < lowest; place.ry() += 10)
                if (mostly(place, isGround))
                    return place + QPoint(0, 30);
            m_screen.moveTo({spot.x(), lowest});
            m_screen.holdButton(2, true);
            for (const int y : {lowest - 10, 200}) {
                m_screen.waitForQuiet(around(spot, 12), 100);
                m_screen.moveTo({spot.x(), y});
            }
            m_screen.waitForQuiet(around(spot, 12), 100);
            m_screen.holdButton(2, false);
            m_screen.waitForQuiet(around(spot, 300), 600);
        }
        throw std::runtime_error(m_runner.toStdString() + " shows no ground");
    }

    QString savedScreen() const {
        const Screen::Pixels pixels = m_screen.pixels({{}, screenSize});
        QString file = QDir::temp().filePath("race-" + QFileInfo(m_runner).fileName() + ".png");
        QImage(reinterpret_cast<const uchar*>(pixels.data()), screenSize.width(), screenSize.height(),
               QImage::Format_RGB32)
            .convertToFormat(QImage::Format_RGB888)
            .save(file);
        return file;
    }

    void noteMemory(const QString& work, const QProcess& process) {
        QFile status(QString("/proc/%1/status").arg(process.processId()));
        if (status.open(QIODevice::ReadOnly))
            note(work, QRegularExpression(R"(VmHWM:\s*(\d+))").match(QString(status.readAll())).captured(1).toDouble() /
                           1024);
    }

    void gesture(const QString& size) {
        const QPoint aside = spot + QPoint(150, 130);
        // Tiled opens on the lower layer.
        m_screen.press("Control_L+Prior");
        m_screen.moveTo(spot);
        for (int round = 0; round < rounds; ++round) {
            m_screen.press("Control_L+0");
            timeChange("zoom in" + size, aside, [&] { m_screen.press("Control_L+equal"); });
            m_screen.holdButton(2, true);
            m_screen.waitForQuiet(around(aside, 12), 250);
            m_screen.moveTo(spot + QPoint(3, 2));
            timeChange("pan" + size, aside, [&] { m_screen.moveTo(spot + QPoint(21, 13)); });
            m_screen.holdButton(2, false);
            m_screen.moveTo(spot);
            timeChange("zoom to fit" + size, aside, [&] { m_screen.press("Control_L+slash"); });
        }

        m_screen.waitForQuiet(around(spot, 300), 600);
        m_screen.click(groundInView(), 3);
        m_screen.waitForQuiet(around(spot, 12), 250);
        m_screen.press("Control_L+slash");
        Screen::waitUntil(m_runner + ": the sky again", [&] { return mostly(aside, isSky); });
        // On the title bar, where Tiled's bucket has nothing to preview.
        const QPoint parked(spot.x(), 8);
        m_screen.moveTo(parked);
        for (int round = 0; round < rounds; ++round) {
            m_screen.waitForQuiet(around(spot, 12), 250);
            m_screen.press("f");
            // From the move as well as the click, since Tiled does its filling as the pointer arrives.
            m_screen.waitForQuiet(around(spot, 300), 600);
            // Tiled fills again only once the pointer is over another cell.
            QPoint open = spot - QPoint(0, 20 * round);
            while (!std::ranges::all_of(m_screen.pixels(around(open, 1)), isSky))
                open.rx() += 3;
            time(
                "bucket" + size, [&] { m_screen.click(open); }, [&] { return mostly(aside, isGround); });
            m_screen.press("b");
            m_screen.moveTo(parked);
            m_screen.waitForQuiet(around(spot, 300), 600);
            time(
                "undo the bucket" + size, [&] { m_screen.press("Control_L+z"); }, [&] { return mostly(aside, isSky); });
        }

        m_screen.moveTo(spot);
        m_screen.waitForQuiet(around(spot, 300), 250);
        m_screen.press("Control_L+0");
        m_screen.waitForQuiet(around(spot, 300), 250);
        m_screen.moveTo(spot - QPoint(200, 0));
        m_screen.holdButton(1, true);
        for (int round = 0; round < rounds; ++round) {
            const QPoint next = spot + QPoint(80 * round - 120, 0);
            timeChange("stroke" + size, next, [&] { m_screen.moveTo(next); });
        }
        m_screen.holdButton(1, false);
    }

    Screen m_screen{screenSize};
    QString m_runner;
    QStringList m_order;
    std::map<std::pair<QString, QString>, std::vector<double>> m_results;
};

} // namespace
} // namespace scrollwork::test

int main(int argc, char** argv) {
    using namespace scrollwork::test;
    const QCoreApplication application(argc, argv);
    const QString ours = QString::fromStdString(programPath());
    const bool withTiled = !QCoreApplication::arguments().contains("--alone");
    const auto wanted = [](int width) {
        const qsizetype option = QCoreApplication::arguments().indexOf("--only");
        return option < 0 || QCoreApplication::arguments().value(option + 1).toInt() == width;
    };
    qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString&) {});

    Race race;
    int status = 0;
    try {
        if (wanted(240))
            race.runEmptyWindow();
        for (const QSize cells : {QSize(240, 200), QSize(1024, 1024), QSize(4096, 4096)}) {
            if (!wanted(cells.width()))
                continue;
            race.run(ours, cells, true);
            // Filling the largest map in Tiled would take most of the run.
            if (withTiled)
                race.run("tiled", cells, cells.width() < 4096);
        }
        if (wanted(240)) {
            race.runCommand("240 x 200 to PNG", ours, ours, {"render", "course240.tmx", "ours.png"});
            race.noteFileSize("that PNG, KB", "ours.png");
        }
        if (wanted(240) && withTiled) {
            race.runCommand("240 x 200 to PNG", "tiled", "tmxrasterizer", {"course240.tmx", "theirs.png"});
            race.noteFileSize("that PNG, KB", "theirs.png");
        }
        if (wanted(1024))
            race.runCommand("1024 x 1024 TMX to TMX", ours, ours,
                            {"export", "--target", "tmx", "course1024.tmx", "out"});
        if (wanted(1024) && withTiled)
            race.runCommand("1024 x 1024 TMX to TMX", "tiled", "tiled",
                            {"--export-map", "course1024.tmx", "theirs.tmx"});
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        status = 1;
    }
    race.print();
    return status;
}
