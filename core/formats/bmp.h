#pragma once

#include "core/formats/picture.h"

namespace scrollwork {

/// Throws FileError.
Picture decodeBmp(const NamedBuffer& file);

/// Aseprite's header, padded to the later version that Qt knows. Any other file is given back as it is.
NamedBuffer withLongBmpHeader(NamedBuffer file);

} // namespace scrollwork
