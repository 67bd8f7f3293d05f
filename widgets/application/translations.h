#pragma once

#include <QLocale>
#include <QObject>

namespace scrollwork {

/// Gives the application English plurals and, over them, scrollwork_LANGUAGE.qm for `locale` with Qt's own texts. It is
/// looked for in scrollwork/translations under the user's data folder, the system's, and the one beside the program.
/// Core's messages follow. The translators last as long as `owner`. For an English locale no file is touched.
void installTranslations(QObject& owner, const QLocale& locale = {});

} // namespace scrollwork
