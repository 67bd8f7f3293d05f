#pragma once

#include "tests/support/text_grid.h"

namespace scrollwork::test {

/// '.' is index 0, and a digit is that index.
inline Image pictureOf(const TextGrid& rows) {
    Image picture({int(rows.front().size()), int(rows.size())});
    forEachPoint(picture.bounds(), [&](PixelPos at) {
        const char letter = rows[at.y][at.x];
        picture.set(at, letter == '.' ? 0 : letter - '0');
    });
    return picture;
}

inline TextGrid textOf(const Image& picture) {
    TextGrid rows(picture.height(), std::string(picture.width(), '.'));
    forEachPoint(picture.bounds(), [&](PixelPos at) {
        if (picture.at(at) != 0)
            rows[at.y][at.x] = char('0' + picture.at(at));
    });
    return rows;
}

} // namespace scrollwork::test
