#pragma once

#include "tests/support/playground.h"

namespace scrollwork::test {

/// A level three screens wide in distinct colours, with a floor whose top is at y = 208 and a start on it at x = 40.
inline Project wideLevel() {
    TextGrid rows = plain({60, 14}, 13);
    rows[12][2] = 'S';
    Project project = playground(rows);
    for (int index = 0; index < paletteSize; ++index)
        project.palettes.edit(0).colours[index] = {std::uint8_t(index), std::uint8_t(index * 5),
                                                   std::uint8_t(index * 11)};
    return project;
}

} // namespace scrollwork::test
