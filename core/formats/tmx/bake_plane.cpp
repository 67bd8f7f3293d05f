#include "core/formats/tmx/planes.h"

#include "core/text/words.h"

namespace scrollwork::tmx {
namespace {

constexpr std::size_t maxStacks = 1 << 21;
constexpr std::int64_t maxPiecesLaid = 1 << 28;

class Baking {
public:
    Baking(Conversion& conversion, const Plane& plane, Bank& bank, const Beneath* beneath)
        : m_conversion(conversion), m_art(conversion.art), m_plane(plane), m_bank(bank), m_beneath(beneath),
          m_size(conversion.size()), m_tops(m_size.area()) {}

    Grid run() && {
        for (const TileLayer* source : m_plane.sources)
            lay(*source);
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
        int piece = 0;
        bool translucent = false;
        std::optional<Cell> baked;
    };

    /// The fragments of one tile, each with the offset of its cell.
    using Cutting = std::vector<std::pair<CellPos, int>>;

    Cutting cut(Piece piece, PixelRect bounds) {
        const int side = m_art.side();
        Cutting cutting;
        forEachPoint(cellsUnder(bounds, side), [&](CellPos cell) {
            piece.corner = bounds.corner() - cornerOf(cell, side);
            Square square(side * side);
            m_art.draw(piece, square);
            if (std::ranges::none_of(square, &Rgba::alpha) && m_conversion.traits.of(piece) == 0 &&
                !isAnimated(piece) && !isWhole(piece))
                return;
            if (m_pieces.size() == maxStacks)
                throw Bank::Full();
            cutting.emplace_back(cell, int(m_pieces.size()));
            m_pieces.push_back(piece);
        });
        return cutting;
    }

    bool isWhole(const Piece& piece) { return m_art.fits(piece.gid) && piece.corner == PixelPos(); }

    bool isAnimated(const Piece& piece) const {
        const TileDetails* details = m_conversion.map.detailsOf(piece.gid);
        return details && !details->animation.empty();
    }

    void lay(const TileLayer& layer) {
        const Map& map = m_conversion.map;
        const int side = m_art.side();
        const PixelPos origin = cornerInLevel(m_conversion, layer);
        const CellSize size = layer.cells.size();
        Piece piece = styleOf(m_conversion, layer);
        if (!m_beneath)
            piece.tint.alpha = 255;
        std::unordered_map<int, Cutting> cuttings;
        forEachPoint(layer.cells.bounds(), [&](CellPos step) {
            const CellPos at{map.drawsLeftwards ? size.width - 1 - step.x : step.x,
                             map.drawsUpwards ? size.height - 1 - step.y : step.y};
            if (step.x == 0)
                m_conversion.progress.report(step.y, size.height);
            const Cell cell = layer.cells.at(at);
            if (cell.empty())
                return;
            const PixelPos place = origin + PixelPos{at.x * map.grid.width, at.y * map.grid.height};
            const CellPos home = cellAt(place, side);
            const PixelPos phase = place - cornerOf(home, side);
            const auto [cutting, isNew] = cuttings.try_emplace(cell.bits() << 14 | phase.x << 7 | phase.y);
            if (isNew) {
                piece.gid = layer.gids[cell.tile()];
                piece.flips = cell.flips();
                cutting->second = cut(piece, m_art.boundsOf(piece.gid, piece.flips).moved(phase));
                if (!m_art.fits(piece.gid) || phase != PixelPos())
                    m_conversion.notes.add(
                        QT_TRANSLATE_NOOP("Words", "tiles that do not sit in one cell are cut into new tiles"),
                        layer.name);
            }
            if ((m_laid += std::ssize(cutting->second)) > maxPiecesLaid)
                throw Bank::Full();
            for (const auto& [offset, index] : cutting->second)
                if (CellRect::at({}, m_size).contains(home + offset))
                    push(home + offset, index);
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
                throw Bank::Full();
            const Piece& piece = m_pieces[index];
            const bool translucent = m_beneath && (piece.tint.alpha < 255 || m_art.isTranslucent(piece.gid));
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
        std::array<std::uint16_t, maxLayers> under{};
        std::ranges::transform(m_beneath->planes, under.begin(), [&](const Plane& plane) {
            return plane.layer.depth == Depth::Unseen ? 0 : plane.layer.cells.at(at).bits();
        });
        const auto [blended, isNew] = m_blended.try_emplace({top, under});
        if (isNew) {
            const Square ground = groundAt(at);
            blended->second = bake(top, &ground);
            m_conversion.notes.add(
                QT_TRANSLATE_NOOP("Words", "translucent tiles are blended with what is behind them into new tiles"),
                m_plane.layer.name);
        }
        return blended->second;
    }

    Square groundAt(CellPos at) const {
        const int side = m_art.side();
        const std::optional<Rgb> colour = m_conversion.map.background;
        Square ground(side * side, colour ? Rgba{colour->red, colour->green, colour->blue, 255} : Rgba());
        for (const Plane& plane : m_beneath->planes)
            if (const Cell cell = plane.layer.cells.at(at); !cell.empty() && plane.layer.depth != Depth::Unseen) {
                const Square& pixels = m_beneath->banks[plane.bank].entries[cell.tile()].pixels;
                forEachPoint(PixelRect{0, 0, side, side}, [&](PixelPos to) {
                    const PixelPos from = cell.flips().source(to, {side, side});
                    ground[to.y * side + to.x] = over(pixels[from.y * side + from.x], ground[to.y * side + to.x]);
                });
            }
        return ground;
    }

    Square pictureOf(const std::vector<Piece>& pieces, const Square* ground) {
        Square square(m_art.side() * m_art.side());
        for (const Piece& piece : pieces)
            m_art.draw(piece, square);
        for (std::size_t index = 0; ground && index < square.size(); ++index)
            if (square[index].alpha > 0) {
                square[index] = over(square[index], (*ground)[index]);
                square[index].alpha = square[index].alpha < 32 ? 0 : 255;
            }
        return square;
    }

    Cell bake(int top, const Square* ground) {
        std::vector<Piece> pieces;
        for (; top != 0; top = m_stacks[top].rest)
            pieces.push_back(m_pieces[m_stacks[top].piece]);
        std::ranges::reverse(pieces);
        const Piece& first = pieces[0];
        const bool isPlain =
            pieces.size() == 1 && !ground && isWhole(first) && first.tint == m_bank.tint && first.solid == m_bank.solid;
        const Cell cell =
            isPlain ? Cell(m_bank.numberOf(m_conversion, first.gid), first.flips) : Cell(compose(pieces, ground));
        Need& need = m_bank.entries[cell.tile()].need;
        need = std::min(need, m_plane.layer.depth == Depth::Unseen ? Need::Used : Need::Seen);
        return cell;
    }

    /// Only the topmost animated fragment animates; the others show their first frames.
    int compose(std::vector<Piece> pieces, const Square* ground) {
        const Map& map = m_conversion.map;
        Tile tile;
        Piece* moving = nullptr;
        Gid animated = 0;
        for (Piece& piece : pieces) {
            tile.attributes |= m_conversion.traits.of(piece);
            if (!isAnimated(piece))
                continue;
            if (moving)
                m_conversion.notes.add(
                    QT_TRANSLATE_NOOP("Words", "where animations share a cell, only the top one moves"),
                    m_plane.layer.name);
            moving = &piece;
            animated = piece.gid;
            piece.gid = map.tilesetOf(animated)->first + map.detailsOf(animated)->animation[0].tile;
        }
        Square still = pictureOf(pieces, ground);
        if (moving)
            for (const AnimationFrame& frame : map.detailsOf(animated)->animation) {
                moving->gid = map.tilesetOf(animated)->first + frame.tile;
                tile.animation.push_back({m_bank.numberOf(pictureOf(pieces, ground), {}), frame.milliseconds});
            }
        return m_bank.numberOf(std::move(still), std::move(tile));
    }

    Conversion& m_conversion;
    TileArt& m_art;
    const Plane& m_plane;
    Bank& m_bank;
    const Beneath* m_beneath;
    CellSize m_size;
    std::vector<int> m_tops; ///< Each cell's stack.
    std::vector<Piece> m_pieces;
    std::vector<Stack> m_stacks{1};
    std::unordered_map<std::int64_t, int> m_stackNumbers;
    std::map<std::pair<int, std::array<std::uint16_t, maxLayers>>, Cell> m_blended;
    std::int64_t m_laid = 0;
    bool m_cropped = false;
};

} // namespace

Grid bakePlane(Conversion& conversion, const Plane& plane, Bank& bank, const Beneath* beneath) {
    return Baking(conversion, plane, bank, beneath).run();
}

} // namespace scrollwork::tmx
