#pragma once

#include "core/base/cast.h"

#include <QString>

namespace scrollwork {

QString roleTitle(Role role);

} // namespace scrollwork
