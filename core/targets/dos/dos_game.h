#pragma once

#include "core/formats/dos/map.h"
#include "core/formats/dos/sheet.h"
#include "core/model/sprites.h"

namespace scrollwork {

/// A file takes the name of the DOS file that the item with the id `owner` was imported from, or else `title`.
struct Namesake {
    int owner = 0;
    std::string title;
};

struct DosSheet {
    Namesake namesake;
    Image pixels;
    Colours colours;
    Bytes attributes;
};

struct DosSpriteList {
    Namesake namesake;
    std::vector<SpriteFrame> frames;
};

struct DosSprites {
    Namesake namesake;
    std::vector<DosSpriteList> lists;
};

struct DosLevel {
    Namesake namesake;
    DosMap map;
    DosSheet background;
    DosSheet foreground;
    DosSprites sprites;
};

/// A game within all of the machine's limits. Equal parts of different levels become one file.
using DosGame = std::vector<DosLevel>;

} // namespace scrollwork
