#pragma once

#include <QIcon>

namespace scrollwork {

/// The drawing resources/icons/NAME.svg, with `currentColor` following the theme. Sharp at every size.
QIcon themedIcon(const QString& name);

} // namespace scrollwork
