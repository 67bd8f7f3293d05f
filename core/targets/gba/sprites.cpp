#include "core/targets/gba/sprites.h"

#include "core/game/panel.h"
#include "core/play/scene_of.h"
#include "core/play/score_panel.h"
#include "core/targets/gba/colours.h"
#include "core/targets/gba/run_store.h"
#include "core/video/pieces.h"

namespace scrollwork::gba {
namespace {

/// As four hardware tiles, by rows.
Bytes artOf(const Image& picture, Piece piece) {
    Bytes art;
    forEachPoint(CellRect{0, 0, 2, 2}, [&](CellPos quarter) {
        const PixelRect area = pixelsOf(CellRect::at(quarter), tileSide).moved({piece.x, piece.y});
        append(art, picture.copied(area).pixels());
    });
    return art;
}

} // namespace

CompiledSprites compileSprites(const LevelStage& level, const Colours& colours) {
    CompiledSprites sprites{.palette = hardwarePalette(colours), .flashIndex = flashIndex(level)};
    RunStore<std::uint8_t> art;
    const auto add = [&](const Image& picture) {
        const std::vector<Piece> pieces = piecesOf(picture);
        sprites.pictures.push_back(
            {picture.width(), std::uint32_t(sprites.pieces.size()), std::uint32_t(pieces.size())});
        for (const Piece piece : pieces)
            sprites.pieces.push_back({piece.x, piece.y, art.add(artOf(picture, piece)) / pieceBytes});
    };
    for (int frame = 0; frame < std::ssize(level.cast().cast().shapes); ++frame)
        add(*level.cast().picture(frame));
    for (int number = 0; number < game::panel::pictureCount; ++number)
        add(*panelPicture(number, level.stage(), level.cast()));
    sprites.pieceArt = art.items();
    return sprites;
}

} // namespace scrollwork::gba
