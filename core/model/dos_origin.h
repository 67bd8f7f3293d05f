#pragma once

#include "core/base/geometry.h"
#include "core/model/foreign_fields.h"
#include "core/model/shared.h"

#include <cstdint>
#include <string>
#include <vector>

namespace scrollwork {

/// A file that the editor does not change but an export must bring along, such as a title picture.
struct CarriedFile {
    std::string name;
    Shared<std::vector<std::uint8_t>> bytes;
    ForeignFields foreign;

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

/// Empty foreground cells that a map stored as a byte other than 255. `start` is a column-major offset.
struct BlankRun {
    int start = 0;
    int length = 0;
    int byte = 0;

    bool operator==(const BlankRun&) const = default;
};

/// The details of a DOS game's file that the rest of the model does not store.
struct DosFile {
    DosFileKind kind = DosFileKind::Game;
    int owner = 0; ///< The id of the level, library, sprite set or sprite list made from it. May be stale.
    std::string name;
    std::vector<std::uint8_t> kept; ///< For a name list, the whole file; otherwise any bytes after the data.
    CellSize mapSize;
    std::vector<BlankRun> blanks; ///< They apply for as long as the level has `mapSize`.
    ForeignFields foreign;

    bool operator==(const DosFile&) const = default;
};

/// Details of the imported DOS game, kept so that an export reproduces its files.
struct DosOrigin {
    std::vector<CarriedFile> carried;
    std::vector<DosFile> files;

    /// Null if the owner was not imported from DOS.
    const DosFile* find(DosFileKind kind, int owner = 0) const {
        const auto file =
            std::ranges::find_if(files, [=](const DosFile& each) { return each.kind == kind && each.owner == owner; });
        return file == files.end() ? nullptr : &*file;
    }

    bool operator==(const DosOrigin&) const = default;
};

} // namespace scrollwork
