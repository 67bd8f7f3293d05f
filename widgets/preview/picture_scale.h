#pragma once

#include "core/model/image.h"
#include "core/model/palette.h"

#include <QImage>

namespace scrollwork {

/// The size, in the display's real pixels, at which a game's screen is shown in `room`: the largest whole multiple
/// of its width that fits, or failing that a whole fraction. With `fourByThree` the height follows a CRT's shape.
QSize shownSize(PixelSize screen, QSize room, bool fourByThree);

/// Colours the part `from` of `surface` and stretches it over all of `target`, an RGB32 image, with no smoothing.
void enlarge(const Image& surface, PixelRect from, const Colours& colours, QImage& target);

} // namespace scrollwork
