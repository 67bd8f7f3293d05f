#pragma once

#include "tests/support/scratch_folder.h"

#include <functional>
#include <vector>

/// DOS files made byte by byte from the formats' descriptions, with none of the program's code.
namespace scrollwork::test {

using ByteAt = std::function<int(int x, int y)>;

std::string words(std::initializer_list<int> values);
/// Each on a line that ends in CR LF.
std::string dosLines(const std::vector<std::string>& lines);
std::string levFile(int columns, int rows, const ByteAt& background, const ByteAt& foreground);
/// As Fastgraph writes it. Entry n of the palette is n, `tint` and 63 - n, each modulo 64 and times 4.
std::string pcxFile(int width, int height, const ByteAt& pixel, int tint = 0, int top = 8);
/// Frames of 3 x 2 with junk boxes. The bottom row of frame n is `first` + n, and the top row 0.
std::string lstFile(int frames, int first);

/// Three levels with the oddities that the formats allow: mixed letter case, shared files, one sheet with two attribute
/// files, trailing bytes, unusual empty cells and tile numbers past the sheet.
///
/// Every pixel of background tile n in BACK.PCX is n, but for the first, which is 200. Of foreground tile n, the left
/// half is n + 1 and the rest is clear. Cell x, y of ONE.LEV has background tile (x + 7y) mod 200.
FileTree syntheticDosGame();

} // namespace scrollwork::test
