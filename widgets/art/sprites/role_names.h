#pragma once

#include "core/base/roles.h"

#include <QString>

namespace scrollwork {

QString roleTitle(Role role);

} // namespace scrollwork
