#pragma once

#include "core/formats/bytes.h"
#include "core/model/palette.h"

namespace scrollwork {

/// The 1 to 256 colours of a GIMP palette, a JASC-PAL file or a picture, whatever the name says. Throws FileError.
std::vector<Rgb> decodePaletteFile(const NamedBuffer& file);

Bytes encodeGpl(const Palette& palette);
Bytes encodeJascPal(const Palette& palette);

} // namespace scrollwork
