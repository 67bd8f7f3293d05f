#pragma once

#include "core/formats/bytes.h"

#include <QImage>

namespace scrollwork {

/// Refuses a picture past the limits before it is decoded. Without a `format`, any that Qt knows will do.
/// Throws FileError.
QImage decodeWithQt(const NamedBuffer& file, const char* format = "");

} // namespace scrollwork
