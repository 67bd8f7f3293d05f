#pragma once

#include "tests/support/playground.h"

namespace scrollwork::test {

/// The classic rules need floors that are solid only on top.
inline char floorLetter(RuleSet set) {
    return set == RuleSet::Classic ? '=' : '#';
}

/// A small level of random walls, ledges and special tiles, with a start and an exit. One in four under the modern
/// rules has random physics too.
inline Project scatteredLevel(unsigned seed, RuleSet set) {
    std::mt19937 random(seed);
    const bool classic = set == RuleSet::Classic;
    const CellSize size{between(random, 10, 18), classic ? between(random, 15, 22) : between(random, 7, 12)};
    const auto anywhere = [&] {
        return CellPos{between(random, 0, size.width - 1), between(random, 0, size.height - 2)};
    };
    TextGrid rows = plain(size, size.height - 1, floorLetter(set));
    const std::string_view letters = classic ? "##===[]_" : "#######===^^^LBBCoHHIJ<>F[]_";
    for (int count = between(random, 2, set == RuleSet::TopDown ? 22 : 10); count > 0; --count) {
        const int length = between(random, 1, 9);
        const CellSize bar = random() % 2 ? CellSize{length, 1} : CellSize{1, length};
        const CellPos corner = anywhere();
        fill(rows, CellRect::at(corner, bar).intersected(CellRect::at({}, size)), letters[random() % letters.size()]);
    }
    const CellPos pit = anywhere();
    fill(rows, CellRect{pit.x, size.height - 1, between(random, 0, 8), 1}.intersected(CellRect::at({}, size)), '.');
    for (const char letter : std::string_view("whKO"))
        if (random() % 6 == 0)
            fill(rows, CellRect::at(anywhere()), letter);
    if (classic)
        fill(rows, {1, 0, 4, 13}, '.');
    fill(rows, {1, size.height - 1, 1, 1}, floorLetter(set));
    fill(rows, {1, size.height - 2, 1, 1}, 'S');
    const CellPos exit = anywhere();
    fill(rows, CellRect::at({std::max(2, exit.x), exit.y}), random() % 2 ? 'E' : 'X');

    Project project = playground(rows, set, classic || random() % 4 != 0 ? 16 : between(random, 8, 32));
    if (classic)
        project.rules.classicRate = std::array{24, 35, 70}[random() % 3];
    else if (random() % 4 == 0)
        project.rules = randomRules(random, set);
    if (random() % 6 == 0) {
        const PixelRect door = pixelsOf(CellRect::at(anywhere()), project.tileSize);
        project.levels.edit(0).objects.append(
            {.kind = ObjectKind::Warp, .bounds = door, .to = cornerOf(anywhere(), project.tileSize)});
    }
    return project;
}

/// Storeys that must each be crossed from end to end, downwards from the top left, with random steps, ledges, spikes
/// and enemies on the way. The exit is on the lowest. Unless it is `open`, it is walled in.
inline Project windingLevel(CellSize size, unsigned seed, RuleSet set, bool open = true) {
    std::mt19937 random(seed);
    const bool classic = set == RuleSet::Classic;
    const int storey = classic ? 14 : 10;
    TextGrid rows(size.height, std::string(size.width, '.'));
    CellPos exit;
    for (int floor = storey - 1, count = 0; floor < size.height; floor += storey, ++count) {
        fill(rows, {0, floor, size.width, 1}, floorLetter(set));
        for (int x = 12; x < size.width - 20; x += between(random, 6, 10)) {
            const int height = between(random, 1, 3);
            const int width = between(random, 1, 3);
            switch (random() % 5) {
            case 0: fill(rows, {x, floor - height, width, height}, '#'); break;
            case 1: fill(rows, {x, floor - 3, width + 2, 1}, '='); break;
            case 2: fill(rows, {x, floor - 1, width, 1}, '^'); break;
            case 3: fill(rows, {x, floor - height, width, 1}, 'o'); break;
            default: fill(rows, {x, floor - 1, 1, 1}, height > 1 ? 'B' : width > 1 ? 'w' : 'h');
            }
        }
        exit = {count % 2 == 0 ? size.width - 6 : 5, floor - 1};
        if (floor + storey < size.height)
            fill(rows, {exit.x - 3, floor, 7, 1}, '.');
    }
    if (!open)
        fill(rows, CellRect{exit.x - 2, exit.y - 4, 5, 5}, '#');
    fill(rows, CellRect::at(exit), 'X');
    fill(rows, {2, storey - 2, 1, 1}, 'S');
    return playground(rows, set);
}

/// One open space, strewn with ledges, pillars and ladders. The start is at the bottom left, and the exit at the top
/// right. Unless it is `open`, it is walled in.
inline Project strewnLevel(CellSize size, unsigned seed, RuleSet set, bool open = true) {
    std::mt19937 random(seed);
    TextGrid rows = plain(size, size.height - 1, floorLetter(set));
    for (int count = size.area() / 30; count > 0; --count) {
        const CellPos corner{between(random, 6, size.width - 7), between(random, 6, size.height - 7)};
        const int length = between(random, 2, 6);
        if (count % 5 == 0)
            fill(rows, CellRect::at(corner, {1, length}), count % 2 == 0 ? '#' : 'H');
        else
            fill(rows, CellRect::at(corner, {length, 1}), std::string_view("====##^o").at(random() % 8));
    }
    fill(rows, {6, size.height - 9, 1, 8}, 'H');
    const CellPos exit{size.width - 12, 8};
    fill(rows, CellRect::at(exit).grown(2), open ? '.' : '#');
    fill(rows, CellRect::at(exit), 'X');
    fill(rows, {2, size.height - 2, 1, 1}, 'S');
    return playground(rows, set);
}

} // namespace scrollwork::test
