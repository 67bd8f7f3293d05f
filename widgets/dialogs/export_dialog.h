#pragma once

#include "core/targets/target.h"

#include <QString>

#include <optional>

class QWidget;

namespace scrollwork {

struct ExportOrder {
    ExportTarget target = ExportTarget::Dos;
    QString folder;
};

/// Asks what to export and where. Until the user names a folder, it is `folderStem` with the target's name added,
/// unless `suggested` has one. `gameFolder`, if given, is offered too: that of the DOS game that was opened.
std::optional<ExportOrder> askForExport(QWidget* parent, const ExportOrder& suggested, const QString& folderStem,
                                        const QString& gameFolder);

} // namespace scrollwork
