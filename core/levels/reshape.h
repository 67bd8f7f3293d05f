#pragma once

#include "core/model/project.h"

namespace scrollwork {

// These change a level's size. Layers, objects, rooms, camera pans and the warps that lead into the level all move
// together; objects that end up outside it are removed, but for the start.

/// Makes the level the cells of `frame`, which may reach past its edges.
void reframeLevel(Project& project, LevelId id, CellRect frame);

/// The frame for a new size. Each coordinate of `anchor` is 0, 1 or 2: the start, middle or end stays in place.
CellRect anchoredFrame(CellSize from, CellSize to, CellPos anchor);

enum class Lines { Columns, Rows };

/// Inserts `count` empty lines before line `at` or, for a negative count, removes that many from there on. The count
/// is cut so that the size stays legal.
/// Rooms are whole half-screens. If some lie on either side, they follow to the nearest half-screen, and the result
/// tells whether that was exact.
bool spliceLevel(Project& project, LevelId id, Lines lines, int at, int count);

} // namespace scrollwork
