#include "app/files/commands.h"

#include "core/storage/disk.h"
#include "core/targets/gba/files.h"
#include "widgets/jobs/background_job.h"
#include "widgets/settings/settings.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QProcess>
#include <QSettings>
#include <QStandardPaths>

namespace scrollwork {
namespace {

/// Builds a ROM that begins in the open level, and hands it to an emulator. Which program that is stands in the user's
/// settings, never in a project, and it is started without a shell.
class EmulatorRuns : public QObject {
    Q_DECLARE_TR_FUNCTIONS(EmulatorRuns)

public:
    EmulatorRuns(Workbench& bench, ProblemWatch& problems)
        : QObject(&bench.window), m_bench(bench), m_problems(problems) {
        m_process.setStandardOutputFile(QProcess::nullDevice());
        m_process.setStandardErrorFile(QProcess::nullDevice());
        bench.actions.separate(Menu::Play);
        bench.actions.add({"play.emulator", Menu::Play, tr("Run in E&mulator"), "handheld", "F9"}, [this] { run(); });
        bench.actions.add({"play.chooseEmulator", Menu::Play, tr("&Choose Emulator…")}, [this] { choose(); });
    }
    ~EmulatorRuns() override { closeEmulator(); }

private:
    static constexpr const char* setting = "gba/emulator";

    static QString knownEmulator() {
        if (QString chosen = QSettings().value(setting).toString(); QFileInfo(chosen).isExecutable())
            return chosen;
        // Debian puts it among the games, which not every search path has.
        for (const QStringList& folders : {QStringList(), QStringList("/usr/games")})
            for (const char* name : {"mgba-qt", "mgba"})
                if (QString found = QStandardPaths::findExecutable(name, folders); !found.isEmpty())
                    return found;
        return {};
    }

    QString choose() {
        QString program = QFileDialog::getOpenFileName(
            &m_bench.window, tr("Choose a Game Boy Advance Emulator, Such as mGBA"), knownEmulator());
        if (!program.isEmpty())
            storeSetting(setting, program);
        return program;
    }

    void run() {
        const QFileInfo rom(QDir(QStandardPaths::writableLocation(QStandardPaths::CacheLocation)),
                            QString::fromUtf8(gba::romName));
        if (!writeRom(rom))
            return;
        QString program = knownEmulator();
        if (program.isEmpty())
            program = choose();
        if (program.isEmpty()) {
            emit m_bench.document.notice(tr("No emulator was found. Install mGBA, or choose one in the Play menu."));
            return;
        }
        closeEmulator();
        m_process.start(program, {QDir::toNativeSeparators(rom.absoluteFilePath())});
        if (m_process.waitForStarted())
            emit m_bench.document.notice(tr("Running this level in %1").arg(QFileInfo(program).fileName()));
        else
            showFailure(&m_bench.window, tr("The emulator could not be started."),
                        QDir::toNativeSeparators(program) + ": " + m_process.errorString());
    }

    bool writeRom(const QFileInfo& rom) {
        const Project project = m_bench.document.committed();
        const gba::Outputs order{.rom = true, .firstLevel = m_bench.document.levelId()};
        Report report;
        if (!runJob(&m_bench.window, tr("Building the ROM"), tr("The ROM was not written."), [&](Progress& progress) {
                for (const NamedBuffer& file : gba::compileGame(project, order, report, progress))
                    writeFile(rom.filesystemFilePath(), [&](const ByteSink& sink) { sink(file.bytes); });
            }))
            return false;
        if (report.hasErrors()) {
            m_problems.showReport(report, Target::Gba);
            emit m_bench.document.notice(tr("There is no ROM to run. The Problems panel says why."));
        }
        return !report.hasErrors();
    }

    /// Each run takes the place of the last, so that windows do not pile up.
    void closeEmulator() {
        constexpr int graceMilliseconds = 500;
        m_process.terminate();
        if (!m_process.waitForFinished(graceMilliseconds)) {
            m_process.kill();
            m_process.waitForFinished();
        }
    }

    Workbench& m_bench;
    ProblemWatch& m_problems;
    QProcess m_process;
};

} // namespace

void addEmulator(Workbench& bench, ProblemWatch& problems) {
    new EmulatorRuns(bench, problems);
}

} // namespace scrollwork
