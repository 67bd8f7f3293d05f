#pragma once

#include <QLocale>
#include <QObject>

namespace scrollwork {

/// Installs English plurals, then scrollwork_LANGUAGE.qm and Qt's own translation for `locale`. The file is looked for
/// in scrollwork/translations under the user's data folder, the system's, and the one beside the program. Core's
/// messages are translated too. `owner` owns the translators. An English locale reads no file.
void installTranslations(QObject& owner, const QLocale& locale = {});

} // namespace scrollwork
