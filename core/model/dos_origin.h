#pragma once

#include "core/base/geometry.h"
#include "core/model/shared.h"

#include <cstdint>
#include <string>
#include <vector>

namespace scrollwork {

/// A file that the editor does not change but an export must bring along, such as a title picture.
struct CarriedFile {
    std::string name;
    Shared<std::vector<std::uint8_t>> bytes;

    bool operator==(const CarriedFile&) const = default;
};

enum class DosFileKind : std::uint8_t {
    Game,
    Map,
    BackgroundSheet,
    BackgroundAttributes,
    ForegroundSheet,
    ForegroundAttributes,
    SpriteIndex,
    SpriteList,
};

/// Empty foreground cells that a map spelled with another byte than the usual 255. `start` counts down the columns.
struct BlankRun {
    int start = 0;
    int length = 0;
    int byte = 0;

    bool operator==(const BlankRun&) const = default;
};

/// What the model does not hold of one file of a DOS game.
struct DosFile {
    DosFileKind kind = DosFileKind::Game;
    int owner = 0; ///< The id of the level, library, sprite set or sprite list that it became. That may be gone.
    std::string name;
    std::vector<std::uint8_t> kept; ///< The whole of a list of names; of other files, what follows the data.
    CellSize mapSize;
    std::vector<BlankRun> blanks; ///< They apply for as long as the level has `mapSize`.

    bool operator==(const DosFile&) const = default;
};

/// What a project remembers of the DOS game that it came from, so that an export gives that game back.
struct DosOrigin {
    std::vector<CarriedFile> carried;
    std::vector<DosFile> files;

    /// Null for what was made in the editor.
    const DosFile* find(DosFileKind kind, int owner = 0) const {
        const auto file =
            std::ranges::find_if(files, [=](const DosFile& each) { return each.kind == kind && each.owner == owner; });
        return file == files.end() ? nullptr : &*file;
    }

    bool operator==(const DosOrigin&) const = default;
};

} // namespace scrollwork
