#pragma once

#include <QTextBrowser>

namespace scrollwork {

/// A window for the manual's pages that lasts as long as `editor`. It has no parent, so that it can go behind that too.
QTextBrowser* makeManual(const QWidget& editor);

} // namespace scrollwork
