#pragma once

#include "core/model/sprites.h"

namespace scrollwork {

/// The part of the frame that collides, in its picture's pixels. A box that is empty or leaves the picture is junk from
/// the 1994 editor, and stands for the whole picture.
inline PixelRect bodyOf(const SpriteFrame& frame) {
    const PixelRect picture = frame.pixels->bounds();
    const PixelRect body = frame.box.moved({0, picture.height - frame.box.height});
    return body.empty() || body.intersected(picture.grown(1)) != body ? picture : body;
}

inline void setBody(SpriteFrame& frame, PixelRect body) {
    frame.box = body.moved({0, body.height - frame.pixels->height()});
}

} // namespace scrollwork
