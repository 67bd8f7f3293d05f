#pragma once

#include "core/formats/bytes.h"
#include "core/model/sprites.h"

namespace scrollwork {

/// An LST file. Its frames have no roles.
struct DosFrameList {
    std::vector<SpriteFrame> frames;
    Bytes trailing;
};

/// Throws FileError.
DosFrameList decodeFrameList(const NamedBuffer& file);
Bytes encodeFrameList(const DosFrameList& list);

} // namespace scrollwork
