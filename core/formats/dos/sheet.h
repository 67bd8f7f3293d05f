#pragma once

#include "core/formats/bytes.h"
#include "core/model/dos_origin.h"
#include "core/model/image.h"
#include "core/model/palette.h"

namespace scrollwork {

constexpr int dosTileSize = 16;

/// One of the game's two layers, and how its tiles lie on a sheet: by rows, in strips side by side.
struct DosPlane {
    const char* name;
    bool opaque;
    int tileCount;
    int stripColumns;
    PixelSize sheetSize;
    DosFileKind sheetKind;
    DosFileKind attributesKind;

    constexpr PixelRect rectOf(int tile) const {
        const int inStrip = stripColumns * sheetSize.height / dosTileSize;
        const CellPos place{tile / inStrip * stripColumns + tile % stripColumns, tile % inStrip / stripColumns};
        return pixelsOf(CellRect::at(place), dosTileSize);
    }
};

constexpr DosPlane dosBackground{
    "background", true, 240, 20, {320, 192}, DosFileKind::BackgroundSheet, DosFileKind::BackgroundAttributes};
constexpr DosPlane dosForeground{
    "foreground", false, 28, 2, {64, 112}, DosFileKind::ForegroundSheet, DosFileKind::ForegroundAttributes};

/// A PCX file with a 6-bit palette, placed where the 1994 editor expects it.
Bytes encodeDosSheet(const Image& sheet, Colours colours);

} // namespace scrollwork
