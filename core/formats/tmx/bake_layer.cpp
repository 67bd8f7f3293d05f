#include "core/formats/tmx/layer_plans.h"

namespace scrollwork::tmx {
namespace {

constexpr std::size_t maxStacks = 1 << 21;
constexpr std::int64_t maxFragmentsPlaced = 1 << 28;

class LayerBaker {
public:
    LayerBaker(Conversion& conversion, const LayerPlan& plan, LibraryDraft& draft, const LayersBelow* below)
        : m_conversion(conversion), m_art(conversion.art), m_plan(plan), m_draft(draft), m_below(below),
          m_size(conversion.size()), m_tops(m_size.area()) {}

    Grid run() && {
        for (const TileLayer* source : m_plan.sources)
            addLayer(*source);
        Grid cells(m_size);
        std::vector<Cell> row(m_size.width);
        for (int y = 0; y < m_size.height; ++y) {
            m_conversion.progress.report(y, m_size.height);
            for (int x = 0; x < m_size.width; ++x)
                row[x] = bakedAt({x, y});
            cells.writeRow({0, y}, row);
        }
        return cells;
    }

private:
    /// A fragment on top of another stack. Stack 0 is empty.
    struct Stack {
        int rest = 0;
        int fragment = 0;
        bool translucent = false;
        std::optional<Cell> baked;
    };

    /// The fragments of one tile, each with the offset of its cell.
    using CutTile = std::vector<std::pair<CellPos, int>>;

    CutTile cut(Fragment fragment, PixelRect bounds) {
        const int side = m_art.side();
        CutTile cutTile;
        forEachPoint(cellsUnder(bounds, side), [&](CellPos cell) {
            fragment.corner = bounds.corner() - cornerOf(cell, side);
            CellPixels canvas(side * side);
            m_art.draw(fragment, canvas);
            if (std::ranges::none_of(canvas, &Rgba::alpha) && m_conversion.traits.of(fragment) == 0 &&
                !isAnimated(fragment) && !isWhole(fragment))
                return;
            if (m_fragments.size() == maxStacks)
                throw LibraryDraft::Full();
            cutTile.emplace_back(cell, int(m_fragments.size()));
            m_fragments.push_back(fragment);
        });
        return cutTile;
    }

    bool isWhole(const Fragment& fragment) { return m_art.fits(fragment.gid) && fragment.corner == PixelPos(); }

    bool isAnimated(const Fragment& fragment) const {
        const TileDetails* details = m_conversion.map.detailsOf(fragment.gid);
        return details && !details->animation.empty();
    }

    void addLayer(const TileLayer& layer) {
        const Map& map = m_conversion.map;
        const int side = m_art.side();
        const PixelPos origin = cornerInLevel(m_conversion, layer);
        const CellSize size = layer.cells.size();
        Fragment fragment = baseFragmentOf(m_conversion, layer);
        if (!m_below)
            fragment.tint.alpha = 255;
        std::unordered_map<int, CutTile> cutTiles;
        forEachPoint(layer.cells.bounds(), [&](CellPos step) {
            const CellPos at{map.drawsLeftwards ? size.width - 1 - step.x : step.x,
                             map.drawsUpwards ? size.height - 1 - step.y : step.y};
            if (step.x == 0)
                m_conversion.progress.report(step.y, size.height);
            const Cell cell = layer.cells.at(at);
            if (cell.empty())
                return;
            const PixelPos place = origin + PixelPos{at.x * map.grid.width, at.y * map.grid.height};
            const CellPos baseCell = cellAt(place, side);
            const PixelPos phase = place - cornerOf(baseCell, side);
            const auto [cutTile, isNew] = cutTiles.try_emplace(cell.bits() << 14 | phase.x << 7 | phase.y);
            if (isNew) {
                fragment.gid = layer.gids[cell.tile()];
                fragment.flips = cell.flips();
                cutTile->second = cut(fragment, m_art.boundsOf(fragment.gid, fragment.flips).moved(phase));
                if (!m_art.fits(fragment.gid) || phase != PixelPos())
                    m_conversion.notes.add(
                        QT_TRANSLATE_NOOP("Words", "tiles that do not sit in one cell are cut into new tiles"),
                        layer.name);
            }
            if ((m_placed += std::ssize(cutTile->second)) > maxFragmentsPlaced)
                throw LibraryDraft::Full();
            for (const auto& [offset, index] : cutTile->second)
                if (CellRect::at({}, m_size).contains(baseCell + offset))
                    push(baseCell + offset, index);
                else
                    m_cropped = true;
        });
        if (std::exchange(m_cropped, false))
            m_conversion.notes.add(QT_TRANSLATE_NOOP("Words", "what reaches past the edge of the map is cut off"),
                                   layer.name);
    }

    void push(CellPos at, int index) {
        int& top = m_tops[at.y * m_size.width + at.x];
        const auto [known, isNew] = m_stackNumbers.try_emplace(std::int64_t(top) << 32 | index, int(m_stacks.size()));
        if (isNew) {
            if (m_stacks.size() == maxStacks)
                throw LibraryDraft::Full();
            const Fragment& fragment = m_fragments[index];
            const bool translucent = m_below && (fragment.tint.alpha < 255 || m_art.isTranslucent(fragment.gid));
            m_stacks.push_back({top, index, translucent || m_stacks[top].translucent});
        }
        top = known->second;
    }

    Cell bakedAt(CellPos at) {
        const int top = m_tops[at.y * m_size.width + at.x];
        Stack& stack = m_stacks[top];
        if (top == 0)
            return {};
        if (!stack.translucent)
            return stack.baked ? *stack.baked : stack.baked.emplace(bake(top, nullptr));
        std::array<std::uint16_t, mostImportedLayers> under{};
        std::ranges::transform(m_below->plans, under.begin(), [&](const LayerPlan& plan) {
            return plan.layer.depth == Depth::Unseen ? 0 : plan.layer.cells.at(at).bits();
        });
        const auto [blended, isNew] = m_blended.try_emplace({top, under});
        if (isNew) {
            const CellPixels background = backgroundAt(at);
            blended->second = bake(top, &background);
            m_conversion.notes.add(
                QT_TRANSLATE_NOOP("Words", "translucent tiles are blended with what is behind them into new tiles"),
                m_plan.layer.name);
        }
        return blended->second;
    }

    CellPixels backgroundAt(CellPos at) const {
        const int side = m_art.side();
        const std::optional<Rgb> colour = m_conversion.map.background;
        CellPixels background(side * side, colour ? Rgba{colour->red, colour->green, colour->blue, 255} : Rgba());
        for (const LayerPlan& plan : m_below->plans)
            if (const Cell cell = plan.layer.cells.at(at); !cell.empty() && plan.layer.depth != Depth::Unseen) {
                const CellPixels& pixels = m_below->drafts[plan.libraryIndex].entries[cell.tile()].pixels;
                forEachPoint(PixelRect{0, 0, side, side}, [&](PixelPos to) {
                    const PixelPos from = cell.flips().source(to, {side, side});
                    background[to.y * side + to.x] =
                        over(pixels[from.y * side + from.x], background[to.y * side + to.x]);
                });
            }
        return background;
    }

    CellPixels pictureOf(const std::vector<Fragment>& fragments, const CellPixels* background) {
        CellPixels canvas(m_art.side() * m_art.side());
        for (const Fragment& fragment : fragments)
            m_art.draw(fragment, canvas);
        for (std::size_t index = 0; background && index < canvas.size(); ++index)
            if (canvas[index].alpha > 0) {
                canvas[index] = over(canvas[index], (*background)[index]);
                canvas[index].alpha = canvas[index].alpha < 32 ? 0 : 255;
            }
        return canvas;
    }

    Cell bake(int top, const CellPixels* background) {
        std::vector<Fragment> fragments;
        for (; top != 0; top = m_stacks[top].rest)
            fragments.push_back(m_fragments[m_stacks[top].fragment]);
        std::ranges::reverse(fragments);
        const Fragment& first = fragments[0];
        const bool isPlain = fragments.size() == 1 && !background && isWhole(first) && first.tint == m_draft.tint &&
                             first.solid == m_draft.solid;
        const Cell cell = isPlain ? Cell(m_draft.numberOf(m_conversion, first.gid), first.flips)
                                  : Cell(compose(fragments, background));
        ColourPriority& priority = m_draft.entries[cell.tile()].priority;
        priority =
            std::min(priority, m_plan.layer.depth == Depth::Unseen ? ColourPriority::Used : ColourPriority::Seen);
        return cell;
    }

    /// Only the topmost animated fragment animates; the others show their first frames.
    int compose(std::vector<Fragment> fragments, const CellPixels* background) {
        const Map& map = m_conversion.map;
        Tile tile;
        Fragment* moving = nullptr;
        Gid animated = 0;
        for (Fragment& fragment : fragments) {
            tile.attributes |= m_conversion.traits.of(fragment);
            if (!isAnimated(fragment))
                continue;
            if (moving)
                m_conversion.notes.add(
                    QT_TRANSLATE_NOOP("Words", "where animations share a cell, only the top one moves"),
                    m_plan.layer.name);
            moving = &fragment;
            animated = fragment.gid;
            fragment.gid = map.tilesetOf(animated)->first + map.detailsOf(animated)->animation[0].tile;
        }
        CellPixels still = pictureOf(fragments, background);
        if (moving)
            for (const AnimationFrame& frame : map.detailsOf(animated)->animation) {
                moving->gid = map.tilesetOf(animated)->first + frame.tile;
                tile.animation.push_back({m_draft.numberOf(pictureOf(fragments, background), {}), frame.milliseconds});
            }
        return m_draft.numberOf(std::move(still), std::move(tile));
    }

    Conversion& m_conversion;
    TileArt& m_art;
    const LayerPlan& m_plan;
    LibraryDraft& m_draft;
    const LayersBelow* m_below;
    CellSize m_size;
    std::vector<int> m_tops; ///< Each cell's stack.
    std::vector<Fragment> m_fragments;
    std::vector<Stack> m_stacks{1};
    std::unordered_map<std::int64_t, int> m_stackNumbers;
    std::map<std::pair<int, std::array<std::uint16_t, mostImportedLayers>>, Cell> m_blended;
    std::int64_t m_placed = 0;
    bool m_cropped = false;
};

} // namespace

Grid bakeLayer(Conversion& conversion, const LayerPlan& plan, LibraryDraft& draft, const LayersBelow* below) {
    return LayerBaker(conversion, plan, draft, below).run();
}

} // namespace scrollwork::tmx
