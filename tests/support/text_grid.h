#pragma once

#include "core/model/project.h"

#include <string>
#include <vector>

namespace scrollwork::test {

/// One string for each row: '.' is empty, and 0-9 and a-z are tiles 0 to 35.
using TextGrid = std::vector<std::string>;

Grid gridOf(const TextGrid& rows);
TextGrid textOf(const Grid& grid);

/// A `free` project with one two-layer level whose background is `rows`. Both layers use one library of 36 tiles;
/// tile n is filled with index n + 1, and index 0 is transparent.
Project projectOf(const TextGrid& rows, int tileSize = 16);

} // namespace scrollwork::test
