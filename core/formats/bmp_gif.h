#pragma once

#include "core/formats/picture.h"

namespace scrollwork {

// Qt decodes both. They throw FileError.

Picture decodeBmp(const NamedBuffer& file);
/// The first frame, with the file's own indices.
Picture decodeGif(const NamedBuffer& file);

} // namespace scrollwork
