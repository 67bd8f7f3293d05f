#pragma once

#include "core/targets/dos/colour_map.h"
#include "core/targets/dos/dos_game.h"
#include "core/targets/dos/flatten.h"

namespace scrollwork {

/// A level being compiled for DOS.
struct LevelDraft {
    const Level* source = nullptr;
    FlatPlane background;
    FlatPlane foreground;
    ColourMap colours;
    DosLevel compiled;

    const FlatPlane& flat(const DosPlane& plane) const { return plane.opaque ? background : foreground; }
};

/// Adds one warning that lists the features in use that the DOS files cannot store.
void warnOfLosses(const Project& project, Report& report);

/// The steps, in order. Each adds its budgets and problems to the report.
void chooseColours(const Project& project, std::vector<LevelDraft>& drafts, Report& report);
void chooseSheets(const Project& project, const DosPlane& plane, std::vector<LevelDraft>& drafts, Report& report);
void chooseSprites(const Project& project, std::vector<LevelDraft>& drafts, Report& report);

} // namespace scrollwork
