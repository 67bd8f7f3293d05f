#pragma once

#include "core/model/project.h"

namespace scrollwork {

/// Changes the screen's size, and with it the blocks'. Each level gets new blocks over all that its old ones covered,
/// from the same bottom-left corner, and locks go to the nearest edges. Returns how many locks found no edge.
int resizeScreen(Project& project, PixelSize screen);

// The rest change a level's size. Layers, objects, rooms, camera pans and the warps into the level all move together.
// Objects that end up outside it are removed, except the start.

/// Crops or extends the level to `frame`, which may reach past its edges.
void reframeLevel(Project& project, LevelId id, CellRect frame);

/// The frame for a new size. Each coordinate of `anchor` is 0, 1 or 2: the start, middle or end stays in place.
CellRect anchoredFrame(CellSize from, CellSize to, CellPos anchor);

enum class Lines { Columns, Rows };

/// Inserts `count` empty lines before line `at` or, for a negative count, removes that many from there on. The count is
/// clamped to keep the size legal. Rooms are whole half-screens, so if there are some on both sides they move to the
/// nearest half-screen. Returns whether that was exact.
bool spliceLevel(Project& project, LevelId id, Lines lines, int at, int count, bool retilesTerrain = false);

} // namespace scrollwork
