#pragma once

#include "core/formats/picture.h"

namespace scrollwork {

/// The first frame, with the file's own indices. Throws FileError.
Picture decodeGif(const NamedBuffer& file);

} // namespace scrollwork
