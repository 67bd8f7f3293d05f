#include "core/targets/gba/level_parts.h"

#include "core/game/panel.h"
#include "core/play/scene_of.h"
#include "core/play/score_panel.h"
#include "core/targets/gba/run_store.h"
#include "core/video/subsprites.h"

namespace scrollwork::gba {
namespace {

/// As four hardware tiles, by rows.
Bytes artOf(const Image& picture, Subsprite subsprite) {
    Bytes art;
    forEachPoint(CellRect{0, 0, 2, 2}, [&](CellPos quarter) {
        const PixelRect area = pixelsOf(CellRect::at(quarter), tileSide).moved({subsprite.x, subsprite.y});
        append(art, picture.copied(area).pixels());
    });
    return art;
}

} // namespace

CompiledSprites compileSprites(const LevelStage& level, const Colours& colours) {
    CompiledSprites sprites{.palette = hardwarePalette(colours), .flashIndex = flashIndex(level)};
    RunStore<std::uint8_t> art;
    const auto add = [&](const Image& picture) {
        const std::vector<Subsprite> subsprites = subspritesOf(picture);
        sprites.pictures.push_back(
            {picture.width(), std::uint32_t(sprites.subsprites.size()), std::uint32_t(subsprites.size())});
        for (const Subsprite subsprite : subsprites)
            sprites.subsprites.push_back(
                {subsprite.x, subsprite.y, art.add(artOf(picture, subsprite)) / subspriteBytes});
    };
    for (int frame = 0; frame < std::ssize(level.sprites().table().shapes); ++frame)
        add(*level.sprites().picture(frame));
    for (int number = 0; number < game::panel::pictureCount; ++number)
        add(*panelPicture(number, level.stage(), level.sprites()));
    sprites.subspriteArt = art.items();
    return sprites;
}

} // namespace scrollwork::gba
