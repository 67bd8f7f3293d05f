#include "core/play/scene_of.h"

#include "core/game/panel.h"
#include "core/play/score_panel.h"

#include <unordered_map>

namespace scrollwork {
namespace {

struct CollectedSprites final : game::SpriteSink {
    std::vector<game::Sprite> sprites;

    void add(const game::Sprite& sprite) override { sprites.push_back(sprite); }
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
    CollectedSprites actors;
    game::listSprites(state, stage, actors);
    for (const game::Sprite& sprite : actors.sprites)
        scene.sprites.push_back({level.sprites().picture(sprite.frame), sprite.corner, sprite.mirrored,
                                 sprite.flashing ? std::optional(flashIndex(level)) : std::nullopt});
    CollectedSprites panel;
    game::panel::list(state, stage, panel);
    for (const game::Sprite& sprite : panel.sprites)
        scene.panel.push_back({panelPicture(sprite.frame, stage, level.sprites()), sprite.corner});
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
