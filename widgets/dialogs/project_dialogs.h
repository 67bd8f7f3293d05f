#pragma once

#include "core/levels/new_project.h"
#include "widgets/document/document.h"

class QWidget;

namespace scrollwork {

/// Asks for a target, a tile size and the art to start from. `sheetFile`, if given, is offered as that art.
std::optional<Project> askForNewProject(QWidget* parent, const QString& sheetFile = {});

/// The target and the screen's size.
void editProjectSettings(Document& document, QWidget* parent);

/// Asks for a picture file. Empty if the user cancels.
QString askForSheetFile(QWidget* parent);
QStringList askForPictureFiles(QWidget* parent);
/// Shows an error and returns nothing if the file cannot be used.
std::optional<Sheet> loadSheet(QWidget* parent, const QString& file);

} // namespace scrollwork
