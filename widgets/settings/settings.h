#pragma once

#include <QString>
#include <QVariant>

namespace scrollwork {

/// Every QSettings has the value at once. The file is written on another thread, since that waits for the disk.
void storeSetting(const QString& key, const QVariant& value);

} // namespace scrollwork
