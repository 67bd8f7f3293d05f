#include "widgets/dialogs/export_dialog.h"

#include "core/export/export_folder.h"
#include "widgets/controls/form_dialog.h"
#include "widgets/controls/tool_strip.h"
#include "widgets/theme/theme.h"

#include <QCheckBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace scrollwork {

std::optional<ExportRequest> askForExport(QWidget* parent, const ExportRequest& suggested, const QString& folderStem,
                                          const QString& gameFolder) {
    FormDialog dialog(FormDialog::tr("Export"), parent, FormDialog::tr("Export"));
    dialog.setMinimumWidth(520);
    auto* target = dialog.addRow(FormDialog::tr("&As"), new QComboBox);
    for (const ExportChoice& choice : exportTargets)
        target->addItem(QString::fromStdString(Words::tr(choice.title)), int(choice.target));
    target->setCurrentIndex(target->findData(int(suggested.target)));
    const auto chosen = [target] { return ExportTarget(target->currentData().toInt()); };

    auto* folder = new QLineEdit;
    folder->setAccessibleName(FormDialog::tr("Folder"));
    auto* browse = new QPushButton(FormDialog::tr("&Browse…"));
    browse->setAutoDefault(false);
    QWidget* folderRow = widgetRow({folder, browse});
    folderRow->setFocusProxy(folder);
    dialog.addRow(FormDialog::tr("Into &folder"), folderRow);
    auto* overGame = dialog.addRow({}, new QCheckBox(FormDialog::tr("&Over the game that was opened")));
    dialog.form().addRow(hintLabel(FormDialog::tr("The folder is made if need be. When a file of "
                                                  "someone else's is replaced, a copy is kept in %1.")
                                       .arg(QString::fromUtf8(exportBackupFolder))));

    const auto suggestFolder = [&] {
        const bool known = chosen() == suggested.target && !suggested.folder.isEmpty();
        const bool ownFormat = chosen() == ExportTarget::Dos && !gameFolder.isEmpty();
        showRow(dialog.form(), overGame, ownFormat);
        folderRow->setEnabled(!ownFormat || !overGame->isChecked());
        if (!folderRow->isEnabled())
            folder->setText(QDir::toNativeSeparators(gameFolder));
        else if (!folder->isModified())
            folder->setText(QDir::toNativeSeparators(
                known ? suggested.folder : folderStem + '-' + QString::fromUtf8(choiceOf(chosen()).name)));
    };
    QObject::connect(target, &QComboBox::currentIndexChanged, &dialog, suggestFolder);
    QObject::connect(overGame, &QCheckBox::toggled, &dialog, suggestFolder);
    QObject::connect(folder, &QLineEdit::textChanged, &dialog,
                     [&](const QString& text) { dialog.setAcceptable(!text.trimmed().isEmpty()); });
    QObject::connect(browse, &QPushButton::clicked, &dialog, [&] {
        if (const QString picked =
                QFileDialog::getExistingDirectory(&dialog, FormDialog::tr("Export Into"), folder->text());
            !picked.isEmpty()) {
            folder->setText(QDir::toNativeSeparators(picked));
            folder->setModified(true);
        }
    });
    suggestFolder();
    folder->setFocus();
    folder->selectAll();

    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    return ExportRequest{
        chosen(), QFileInfo(folderStem).dir().absoluteFilePath(QDir::fromNativeSeparators(folder->text().trimmed()))};
}

} // namespace scrollwork
