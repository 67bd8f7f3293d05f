#include "app/files/file_dialogs.h"

#include "app/files/project_files.h"
#include "widgets/jobs/background_job.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>

namespace scrollwork {

Answer askQuestion(QWidget& window, const Question& question) {
    const bool isRoutine = question.kind == Question::Kind::UnsavedChanges || question.kind == Question::Kind::Recover;
    QMessageBox box(isRoutine ? QMessageBox::Question : QMessageBox::Warning, QString::fromStdString(question.title),
                    QString::fromStdString(question.text), QMessageBox::NoButton, &window);
    box.setTextFormat(Qt::PlainText);
    QMap<QAbstractButton*, Answer> answers;
    for (const auto& [answer, label] : question.choices) {
        QPushButton* button =
            box.addButton(QString::fromStdString(label), answer == Answer::Cancel    ? QMessageBox::RejectRole
                                                         : answer == Answer::Discard ? QMessageBox::DestructiveRole
                                                                                     : QMessageBox::AcceptRole);
        if (answers.isEmpty())
            box.setDefaultButton(button);
        answers[button] = answer;
    }
    box.exec();
    return answers.value(box.clickedButton(), Answer::Cancel);
}

QString askForFileToOpen(QWidget& window, const QString& folder) {
    QStringList patterns;
    for (const std::string& extension : openableExtensions())
        patterns << '*' + QString::fromStdString(extension) << '*' + QString::fromStdString(extension).toUpper();
    return QFileDialog::getOpenFileName(
        &window, ProjectFiles::tr("Open"), folder,
        ProjectFiles::tr("Projects, games, maps and pictures (%1);;All files (*)").arg(patterns.join(' ')), nullptr,
        QFileDialog::HideNameFilterDetails);
}

QString askForProjectFile(QWidget& window, const QString& stem) {
    const QString suffix = QString::fromUtf8(projectExtension);
    QFileDialog dialog(&window, ProjectFiles::tr("Save Project As"), stem + suffix,
                       ProjectFiles::tr("Scrollwork projects (*%1)").arg(suffix));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    if (dialog.exec() != QDialog::Accepted)
        return {};
    QString file = dialog.selectedFiles().front();
    if (file.endsWith(suffix, Qt::CaseInsensitive))
        return file;
    // "World 1.2" looks as if it had an extension, so the dialog has not asked about the file that would be replaced.
    if (!QFileInfo::exists(file + suffix))
        return file + suffix;
    showFailure(&window, ProjectFiles::tr("The project was not saved."),
                ProjectFiles::tr("%1 exists. Choose it by its full name to replace it.").arg(file + suffix));
    return {};
}

} // namespace scrollwork
