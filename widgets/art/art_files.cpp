#include "widgets/art/art_files.h"

#include "widgets/jobs/background_job.h"

#include <QFileDialog>
#include <QRegularExpression>

namespace scrollwork {

void saveArtFile(QWidget* parent, const QString& title, const std::string& stem, const std::vector<FileKind>& kinds) {
    QStringList filters;
    for (const FileKind& kind : kinds)
        filters << QString("%1 (*.%2)").arg(kind.name, kind.suffix);
    QFileDialog dialog(parent, title);
    const auto chosenKind = [&]() -> const FileKind& {
        return kinds[std::max<qsizetype>(0, filters.indexOf(dialog.selectedNameFilter()))];
    };
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    dialog.setDefaultSuffix(kinds.front().suffix);
    dialog.selectFile(QString::fromStdString(stem).replace(QRegularExpression(R"([/\\:*?"<>|.])"), "-"));
    QObject::connect(&dialog, &QFileDialog::filterSelected, [&] { dialog.setDefaultSuffix(chosenKind().suffix); });
    if (dialog.exec() != QDialog::Accepted)
        return;

    const QFileInfo file(dialog.selectedFiles().front());
    const auto named = std::ranges::find(kinds, file.suffix().toLower(), &FileKind::suffix);
    const FileKind& kind = named == kinds.end() ? chosenKind() : *named;
    runJob(parent, title, QFileDialog::tr("The file could not be saved."),
           [&](Progress&) { writeFile(file.filesystemFilePath(), kind.encode()); });
}

} // namespace scrollwork
