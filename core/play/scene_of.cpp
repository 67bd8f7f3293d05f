#include "core/play/scene_of.h"

#include "core/game/panel.h"
#include "core/play/score_panel.h"

#include <unordered_map>

namespace scrollwork {
namespace {

template <class Picture>
class SceneSprites final : public game::SpriteSink {
public:
    SceneSprites(const LevelStage& level, std::vector<SceneSprite>& sprites, Picture picture)
        : m_level(level), m_sprites(sprites), m_picture(picture) {}

    void add(const game::Sprite& sprite) override {
        SceneSprite& added =
            m_sprites.emplace_back(SceneSprite{m_picture(sprite.frame), sprite.corner, sprite.mirrored});
        if (sprite.flashing)
            added.silhouette = flashIndex(m_level);
    }

private:
    const LevelStage& m_level;
    std::vector<SceneSprite>& m_sprites;
    Picture m_picture;
};

} // namespace

std::uint8_t flashIndex(const LevelStage& level) {
    constexpr std::uint8_t classicFlashIndex = 7;
    return level.stage().classic() ? classicFlashIndex : level.sprites().lightest();
}

Scene sceneOf(const game::State& state, const LevelStage& level, std::vector<DestroyedCell> destroyed) {
    const game::Stage& stage = level.stage();
    Scene scene{.level = {state.level},
                .camera = state.camera,
                .destroyed = std::move(destroyed),
                .milliseconds = game::millisecondsAt(state.frame, stage.rules)};
    SceneSprites sprites(level, scene.sprites, [&](int frame) { return level.sprites().picture(frame); });
    game::listSprites(state, stage, sprites);
    SceneSprites panel(level, scene.panel, [&](int number) { return panelPicture(number, stage, level.sprites()); });
    game::panel::list(state, stage, panel);
    return scene;
}

std::vector<DestroyedCell> destroyedCells(const game::DestroyedBlocks& blocks, const LevelMap& map) {
    std::vector<DestroyedCell> cells;
    std::unordered_map<int, int> damage;
    for (int index = 0; index < blocks.countInLevel(); ++index) {
        const CellPos cell = blocks.cellInLevel(index);
        if (const std::optional<DestroyedCell> lost = map.destroyedCell(cell, ++damage[cell.y * maxLevelSide + cell.x]))
            cells.push_back(*lost);
    }
    return cells;
}

} // namespace scrollwork
