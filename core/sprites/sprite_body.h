#pragma once

#include "core/model/sprites.h"

namespace scrollwork {

/// The frame's hitbox, in its picture's pixels. The 1994 editor can save a box that is empty or outside the picture;
/// the whole picture is used then.
inline PixelRect bodyOf(const SpriteFrame& frame) {
    const PixelRect picture = frame.pixels->bounds();
    const PixelRect body = frame.box.moved({0, picture.height - frame.box.height});
    return body.empty() || body.intersected(picture.grown(1)) != body ? picture : body;
}

inline void setBody(SpriteFrame& frame, PixelRect body) {
    frame.box = body.moved({0, body.height - frame.pixels->height()});
}

} // namespace scrollwork
