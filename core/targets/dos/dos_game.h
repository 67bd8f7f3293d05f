#pragma once

#include "core/formats/dos/map.h"
#include "core/formats/dos/sheet.h"
#include "core/model/problem.h"
#include "core/model/progress.h"
#include "core/model/project.h"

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

/// Converts a project for the 1994 game, adding budgets and problems to `report`. Returns nothing if that has errors.
/// Art that already fits keeps its tile numbers and indices.
std::optional<DosGame> compileDos(const Project& source, Report& report, Progress& progress);

/// Every file that the game needs, the level list last. What came from DOS keeps its name.
std::vector<NamedBuffer> encodeDosGame(const DosGame& game, const DosOrigin& origin);

} // namespace scrollwork
