#include "core/play/scene_of.h"

#include "core/game/sprites.h"
#include "core/play/score_panel.h"

#include <unordered_map>

namespace scrollwork {
namespace {

constexpr std::uint8_t classicFlashIndex = 7;

class SceneSprites final : public game::SpriteSink {
public:
    SceneSprites(const LevelStage& level, std::vector<SceneSprite>& sprites) : m_level(level), m_sprites(sprites) {}

    void add(const game::Sprite& sprite) override {
        SceneSprite& added =
            m_sprites.emplace_back(SceneSprite{m_level.cast().picture(sprite.frame), sprite.corner, sprite.mirrored});
        if (sprite.flashing)
            added.silhouette = m_level.stage().classic() ? classicFlashIndex : m_level.cast().lightest();
    }

private:
    const LevelStage& m_level;
    std::vector<SceneSprite>& m_sprites;
};

} // namespace

Scene sceneOf(const game::State& state, const LevelStage& level, std::vector<DestroyedCell> destroyed) {
    const game::Stage& stage = level.stage();
    Scene scene{.level = {state.level},
                .camera = {state.camera.origin, state.camera.fine},
                .panel = scorePanel(state, stage, level.cast()),
                .destroyed = std::move(destroyed),
                .milliseconds = std::int64_t(state.frame) * 1000 / game::framesPerSecond(stage.rules)};
    SceneSprites sprites(level, scene.sprites);
    game::listSprites(state, stage, sprites);
    return scene;
}

std::vector<DestroyedCell> destroyedCells(const game::DestroyedBlocks& blocks, const LevelMap& map) {
    std::vector<DestroyedCell> cells;
    std::unordered_map<int, int> wear;
    for (int index = 0; index < blocks.countHere(); ++index) {
        const CellPos cell = blocks.cellHere(index);
        if (const std::optional<DestroyedCell> lost = map.loss(cell, ++wear[cell.y * maxLevelSide + cell.x]))
            cells.push_back(*lost);
    }
    return cells;
}

} // namespace scrollwork
