// Applies random edits both to a project and to a simple reference model of plain arrays, and compares them.

#include "core/formats/project/project_files.h"
#include "core/history/history.h"
#include "core/levels/clipboard_content.h"
#include "core/levels/layers.h"
#include "core/levels/levels.h"
#include "core/levels/reshape.h"
#include "core/library/usage.h"
#include "core/paint/painting.h"
#include "core/paint/shapes.h"
#include "core/paint/stamps.h"
#include "tests/support/text_grid.h"

#include <gtest/gtest.h>

#include <random>

namespace scrollwork {
namespace {

using Plain = std::vector<std::vector<Cell>>;

Plain plainOf(const Grid& grid) {
    Plain plain(grid.size().height, std::vector<Cell>(grid.size().width));
    forEachPoint(grid.bounds(), [&](CellPos at) { plain[at.y][at.x] = grid.at(at); });
    return plain;
}

CellRect boundsOf(const Plain& plain) {
    return {0, 0, int(plain[0].size()), int(plain.size())};
}

Cell cellOf(const Plain& plain, CellPos at) {
    return boundsOf(plain).contains(at) ? plain[at.y][at.x] : Cell();
}

void put(Plain& plain, CellPos at, Cell cell) {
    if (boundsOf(plain).contains(at))
        plain[at.y][at.x] = cell;
}

class ProjectAndModel {
public:
    explicit ProjectAndModel(unsigned seed) : m_random(seed) {
        for (const Layer& layer : level().layers)
            plain.push_back(plainOf(layer.cells));
    }

    void editBoth() {
        using Edit = void (ProjectAndModel::*)();
        constexpr Edit edits[] = {&ProjectAndModel::stroke, &ProjectAndModel::stroke, &ProjectAndModel::shape,
                                  &ProjectAndModel::shape,  &ProjectAndModel::bucket, &ProjectAndModel::move,
                                  &ProjectAndModel::flip,   &ProjectAndModel::paste,  &ProjectAndModel::replace,
                                  &ProjectAndModel::splice, &ProjectAndModel::resize, &ProjectAndModel::restack};
        m_layer = below(level().layerCount());
        (this->*edits[below(std::size(edits))])();
    }

    const Level& level() const { return project.levels[0]; }

    Project project = test::projectOf(test::TextGrid(40, std::string(70, '.')));
    std::vector<Plain> plain;

private:
    int below(int limit) { return int(m_random() % limit); }
    CellPos anyCell() { return {below(level().size().width + 6) - 3, below(level().size().height + 6) - 3}; }
    Plain& cells() { return plain[m_layer]; }

    Paint anyPaint(bool withHoles) {
        Paint paint{.layers = {m_layer}, .stamp = Grid({1 + below(3), 1 + below(3)})};
        forEachPoint(paint.stamp.bounds(), [&](CellPos at) {
            if (!withHoles || at == CellPos{} || below(4))
                paint.stamp.set(at, Cell(below(4), allFlips[below(8)]));
        });
        paint.mode = below(5) ? PaintMode::Pattern : PaintMode::Erase;
        if (!below(4))
            paint.selection = anySelection();
        return paint;
    }

    Region anySelection() {
        const auto box = [this] {
            return Region(CellRect::spanning(anyCell(), anyCell()).intersected(level().bounds()));
        };
        return box().united(box()).without(box()).united(Region(CellRect::at({})));
    }

    void ink(const Paint& paint, CellPos at, CellPos anchor) {
        const CellSize period = paint.stamp.size();
        const Cell cell =
            paint.stamp.at({floorMod(at.x - anchor.x, period.width), floorMod(at.y - anchor.y, period.height)});
        if ((!paint.selection || paint.selection->contains(at)) && (paint.mode == PaintMode::Erase || !cell.empty()))
            put(cells(), at, paint.mode == PaintMode::Erase ? Cell() : cell);
    }

    void stroke() {
        const Paint paint = anyPaint(true);
        const CellPos from = anyCell();
        const CellPos to = anyCell();
        Stroke drag(project, level().id, paint, from);
        drag.moveTo(to);
        project = drag.draft();

        const CellRect first = paint.footprintAt(from);
        for (const CellPos step : lineBetween(from, to)) {
            const CellPos dabs{floorDiv(step.x - first.x, first.width), floorDiv(step.y - first.y, first.height)};
            forEachPoint(first.moved({dabs.x * first.width, dabs.y * first.height}),
                         [&](CellPos at) { ink(paint, at, first.corner()); });
        }
    }

    void shape() {
        const Paint paint = anyPaint(true);
        const ShapeDrag drag{.from = anyCell(), .to = anyCell(), .filled = bool(below(2))};
        const CellRect box = CellRect::spanning(drag.from, drag.to);
        paintRegion(project, level().id, paint, regionOf(drag, level().bounds()), box.corner());
        forEachPoint(box, [&](CellPos at) {
            if (drag.filled || !box.grown(-1).contains(at))
                ink(paint, at, box.corner());
        });
    }

    void bucket() {
        const Paint paint = anyPaint(false);
        const CellPos start = anyCell();
        bucketFill(project, level().id, paint, start);

        Plain unvisited = cells();
        const Cell like = cellOf(unvisited, start);
        for (std::vector pending{start}; !pending.empty();) {
            const CellPos at = pending.back();
            pending.pop_back();
            if (!boundsOf(unvisited).contains(at) || cellOf(unvisited, at) != like ||
                (paint.selection && !paint.selection->contains(at)))
                continue;
            put(unvisited, at, Cell(99));
            ink(paint, at, paint.footprintAt(start).corner());
            for (const CellPos step : {CellPos{1, 0}, CellPos{-1, 0}, CellPos{0, 1}, CellPos{0, -1}})
                pending.push_back(at + step);
        }
    }

    /// Sends each selected cell to `place(cell)`, turned by `flips`.
    template <class Place>
    void carry(const Region& region, bool keep, Flips flips, Place place) {
        const Plain before = cells();
        for (const bool lifting : {true, false})
            forEachPoint(boundsOf(before), [&](CellPos at) {
                if (region.contains(at) && lifting && !keep)
                    put(cells(), at, Cell());
                if (region.contains(at) && !lifting && !cellOf(before, at).empty())
                    put(cells(), place(at), cellOf(before, at).turned(flips));
            });
    }

    void move() {
        const Block block{level().id, {m_layer}, anySelection()};
        const CellPos by = anyCell() - anyCell();
        const bool copies = below(2);
        (copies ? copyBlock : moveBlock)(project, block, by);
        carry(block.region, copies, {}, [by](CellPos at) { return at + by; });
    }

    void flip() {
        const Block block{level().id, {m_layer}, anySelection()};
        const CellRect box = block.region.bounds();
        turnBlock(project, block, mirrored);
        carry(block.region, false, mirrored, [box](CellPos at) {
            return CellPos{box.x + box.right() - 1 - at.x, at.y};
        });
    }

    void paste() {
        const Block block{level().id, {m_layer}, anySelection()};
        const ClipboardContent content = copyToClipboardContent(project, block);
        const CellPos corner = anyCell();
        placePaste(project, level().id, preparePaste(project, level().id, m_layer, content), corner);
        carry(block.region, true, {}, [&](CellPos at) { return at - content.origin + corner; });
    }

    void replace() {
        const int from = below(4);
        const int to = below(4);
        replaceTile(project, level().id, project.libraries[0].id, from, Cell(to));
        for (Plain& layer : plain)
            for (auto& row : layer)
                for (Cell& cell : row)
                    cell = cell.tile() == from ? Cell(to, cell.flips()) : cell;
    }

    void splice() {
        const bool columns = below(2);
        const int length = columns ? level().size().width : level().size().height;
        const int at = 1 + below(length);
        const int count = std::max(at - length, below(21) - 10);
        spliceLevel(project, level().id, columns ? Lines::Columns : Lines::Rows, at, count);
        const auto change = [=](auto& line, const auto& blank) {
            if (count > 0)
                line.insert(line.begin() + at, count, blank);
            else
                line.erase(line.begin() + at, line.begin() + at - count);
        };
        for (Plain& layer : plain) {
            if (!columns)
                change(layer, std::vector<Cell>(layer[0].size()));
            for (std::size_t y = 0; y < layer.size() && columns; ++y)
                change(layer[y], Cell());
        }
    }

    void resize() {
        const CellRect frame{below(20) - 10, below(20) - 10, 20 + below(80), 10 + below(60)};
        reframeLevel(project, level().id, frame);
        for (Plain& layer : plain) {
            Plain resized(frame.height, std::vector<Cell>(frame.width));
            forEachPoint(frame, [&](CellPos at) { put(resized, at - frame.corner(), cellOf(layer, at)); });
            layer = resized;
        }
    }

    void restack() {
        Level& edited = project.levels.edit(0);
        const Plain taken = cells();
        if (edited.layerCount() < 4) {
            duplicateLayer(edited, m_layer);
            plain.insert(plain.begin() + m_layer, taken);
            return;
        }
        plain.erase(plain.begin() + m_layer);
        if (below(2))
            return removeLayer(edited, m_layer);
        const int to = below(edited.layerCount());
        moveLayer(edited, m_layer, {}, to + (to > m_layer));
        plain.insert(plain.begin() + to, taken);
    }

    std::mt19937 m_random;
    int m_layer = 0;
};

TEST(AllEdits, MatchPlainArraysAndUndoToTheFirstBytes) {
    for (unsigned seed = 0; seed < 30; ++seed) {
        ProjectAndModel both(seed);
        History history(both.project);
        const std::vector<Bytes> first = packProject(both.project);
        for (int edit = 0; edit < 40; ++edit) {
            both.editBoth();
            history.push(both.project, "edit", {});
            ASSERT_EQ(both.level().layers.size(), both.plain.size());
            for (std::size_t layer = 0; layer < both.plain.size(); ++layer)
                ASSERT_TRUE(plainOf(both.level().layers[layer].cells) == both.plain[layer])
                    << "seed " << seed << ", edit " << edit;
        }
        EXPECT_NE(packProject(history.current()), first);
        while (history.canUndo())
            history.goTo(history.position() - 1);
        EXPECT_EQ(packProject(history.current()), first);
    }
}

TEST(History, ForgetsTheOldestStepsPastItsBudgetButNeverTheNewest) {
    Project project = test::projectOf({"."});
    History history(project, 1);
    for (int tile = 0; tile < 5; ++tile) {
        project.levels.edit(0).layers[0].cells.set({}, Cell(tile));
        history.push(project, "paint", {});
    }
    history.goTo(0);
    EXPECT_EQ(history.current().levels[0].layers[0].cells.at({}), Cell(3));
}

} // namespace
} // namespace scrollwork
