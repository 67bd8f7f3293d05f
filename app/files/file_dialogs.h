#pragma once

#include "core/sync/questions.h"

#include <QWidget>

namespace scrollwork {

Answer askQuestion(QWidget& window, const Question& question);

// These give an empty name if the user cancels.
QString askForFileToOpen(QWidget& window, const QString& folder);
/// `stem` is the suggestion, with no extension.
QString askForProjectFile(QWidget& window, const QString& stem);

} // namespace scrollwork
