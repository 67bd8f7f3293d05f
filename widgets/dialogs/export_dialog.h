#pragma once

#include "core/targets/target.h"

#include <QString>

#include <optional>

class QWidget;

namespace scrollwork {

struct ExportRequest {
    ExportTarget target = ExportTarget::Dos;
    QString folder;
};

/// Asks what to export and where. The default folder is `suggested`'s, or else `folderStem` plus the target's name.
/// `gameFolder`, if given, is the folder of the opened DOS game, and is offered too.
std::optional<ExportRequest> askForExport(QWidget* parent, const ExportRequest& suggested, const QString& folderStem,
                                          const QString& gameFolder);

} // namespace scrollwork
