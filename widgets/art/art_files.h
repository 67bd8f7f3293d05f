#pragma once

#include "core/storage/disk.h"

#include <QString>

class QWidget;

namespace scrollwork {

struct FileKind {
    QString name;
    QString suffix; ///< In lower case, without the dot.
    std::function<Bytes()> encode;
};

/// Asks where to save, and writes the kind that the suffix names, or else the one that was chosen. Shows any failure.
void saveArtFile(QWidget* parent, const QString& title, const std::string& stem, const std::vector<FileKind>& kinds);

} // namespace scrollwork
