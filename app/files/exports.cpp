#include "app/files/exports.h"

#include "app/files/file_dialogs.h"
#include "core/export/export_folder.h"
#include "core/targets/render.h"
#include "widgets/jobs/background_job.h"
#include "widgets/settings/settings.h"

#include <QCryptographicHash>
#include <QFileDialog>
#include <QSettings>

namespace scrollwork {

Exports::Exports(Workbench& bench, ProjectFiles& files, ProblemWatch& problems)
    : QObject(&bench.window), m_bench(bench), m_files(files), m_problems(problems) {
    bench.actions.add({"file.export", Menu::File, tr("&Export"), "export", "Ctrl+E"},
                      [this] { m_last ? run(*m_last) : exportAs(); });
    bench.actions.add({"file.exportAs", Menu::File, tr("E&xport As…"), {}, "Ctrl+Shift+E"}, [this] { exportAs(); });
    bench.actions.add({"file.exportPicture", Menu::File, tr("Export Level as &Picture…")}, [this] { exportPicture(); });
    bench.actions.separate(Menu::File);
    connect(&files, &ProjectFiles::opened, this, &Exports::recall);
    connect(&files, &ProjectFiles::sourceChanged, this, &Exports::remember);
}

QString Exports::setting() const {
    return "exports/" + QCryptographicHash::hash(m_files.source().toUtf8(), QCryptographicHash::Sha1).toHex();
}

void Exports::recall() {
    m_last.reset();
    const QStringList stored = QSettings().value(setting()).toStringList();
    for (const ExportChoice& choice : exportTargets)
        if (stored.size() == 2 && stored[0] == QString::fromUtf8(choice.name))
            m_last = {choice.target, stored[1]};
}

void Exports::remember() const {
    if (m_last && !m_files.source().isEmpty())
        storeSetting(setting(), QStringList{QString::fromUtf8(choiceOf(m_last->target).name), m_last->folder});
}

void Exports::exportAs() {
    ExportRequest suggested;
    if (const auto* native =
            std::ranges::find(exportTargets, m_bench.document.project().target, &ExportChoice::machine);
        native != std::end(exportTargets))
        suggested.target = native->target;
    // A lone LEV exports as a game of one level, which must not replace the whole game.
    const QFileInfo source(m_files.source());
    const QString gameFolder = source.suffix().toLower() == "dat" ? source.path() : QString();
    if (const std::optional<ExportRequest> request =
            askForExport(&m_bench.window, m_last.value_or(suggested), m_files.stem(), gameFolder))
        run(*request);
}

void Exports::run(ExportRequest request) {
    if (const auto unread = m_files.placeholders(); !unread.empty())
        return showFailure(&m_bench.window, tr("Nothing was exported, since it would have held a placeholder."),
                           QString::fromStdString(unread.front()->cause));
    const Project project = m_bench.document.committed();
    const QString folder = QDir::toNativeSeparators(request.folder);
    ExportOptions options{QFileInfo(request.folder).filesystemFilePath(), m_files.sync().source()};
    if (options.source.empty())
        options.source = pathOfUtf8(m_files.sync().title());
    Build built;
    std::string refusal;
    const auto write = [&](Progress& progress) {
        try {
            built = exportProject(project, request.target, options, progress);
        } catch (const ExportRefused& error) {
            refusal = error.what();
        }
    };
    const auto tryExport = [&] {
        return runJob(&m_bench.window, tr("Exporting to %1").arg(folder), tr("The export failed."), write);
    };
    if (!tryExport())
        return;
    if (!refusal.empty()) {
        const Answer answer = askQuestion(m_bench.window, exportRefusedQuestion(refusal, exportBackupFolder));
        if (answer == Answer::SaveAs)
            return exportAs();
        options.replace = true;
        if (answer != Answer::Replace || !tryExport())
            return;
    }

    m_problems.showReport(built.report, choiceOf(request.target).machine);
    m_last = std::move(request);
    remember();
    emit m_bench.document.notice(
        built.report.hasErrors() ? tr("Nothing was exported. Mend the errors in the Problems panel, then export again.")
                                 : tr("Exported %n file(s) to %1", nullptr, int(built.files.size())).arg(folder));
}

void Exports::exportPicture() {
    const Project project = m_bench.document.committed();
    const Level& level = project.levels[m_bench.document.levelId()];
    QFileDialog dialog(&m_bench.window, tr("Export Level as Picture"),
                       QString("%1-%2.png").arg(m_files.stem()).arg(project.levels.indexOf(level.id) + 1),
                       tr("PNG pictures (*.png)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("png");
    if (dialog.exec() != QDialog::Accepted)
        return;
    const QFileInfo file(dialog.selectedFiles().front());
    if (runJob(&m_bench.window, tr("Drawing %1").arg(file.fileName()), tr("The picture was not written."),
               [&](Progress& progress) {
                   writeFile(file.filesystemFilePath(), [&](const ByteSink& sink) {
                       renderLevelPng(project, level, sink, progress, RenderedParts::WithObjects);
                   });
               }))
        emit m_bench.document.notice(tr("Exported %1").arg(QDir::toNativeSeparators(file.filePath())));
}

} // namespace scrollwork
