#pragma once

#include "core/formats/dos/map.h"
#include "core/formats/dos/sheet.h"
#include "core/model/sprites.h"

namespace scrollwork {

/// A file takes the name of the DOS file that the item with the id `owner` was imported from, or else `title`.
struct NameSource {
    int owner = 0;
    std::string title;
};

struct DosSheet {
    NameSource nameSource;
    Image pixels;
    Colours colours;
    Bytes attributes;
};

struct DosSpriteList {
    NameSource nameSource;
    std::vector<SpriteFrame> frames;
};

struct DosSprites {
    NameSource nameSource;
    std::vector<DosSpriteList> lists;
};

struct DosLevel {
    NameSource nameSource;
    DosMap map;
    DosSheet background;
    DosSheet foreground;
    DosSprites sprites;
};

/// A game within all of the machine's limits. Equal parts of different levels become one file.
using DosGame = std::vector<DosLevel>;

} // namespace scrollwork
