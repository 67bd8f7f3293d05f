#pragma once

#include <QString>
#include <QVariant>

namespace scrollwork {

/// The value is visible to every QSettings at once. The file is written on another thread, since writing blocks.
void storeSetting(const QString& key, const QVariant& value);

} // namespace scrollwork
