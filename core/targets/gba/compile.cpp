#include "core/targets/gba/compile.h"

#include "core/gba/work_ram.h"
#include "core/targets/gba/level_parts.h"
#include "core/targets/problem_counter.h"

namespace scrollwork::gba {
namespace {

/// The rules look at each of a level's objects in every frame.
constexpr int objectsAtFullSpeed = 200;
/// They look at each cell that the player touches too, and collecting one takes four times as long. At either of these
/// counts the cells take about two thirds of a frame.
constexpr int touchedCellsAtFullSpeed = 300;
constexpr int touchedCollectablesAtFullSpeed = 64;

class LevelCompiler {
public:
    LevelCompiler(const Project& project, const Level& level, Report& report)
        : m_project(project), m_level(level), m_report(report), m_plan(planLayers(level)) {}

    std::optional<CompiledLevel> run(const LevelStage& stage, Progress& progress) {
        if (m_plan.size() > maxLayers) {
            refuse(Words::tr("Level \"%1\" needs %2 layers, but the Game Boy Advance has %3. Neighbouring layers can "
                             "share one only if they have the same parallax and are on the same side of the sprites.")
                       .with(m_level.name, m_plan.size(), maxLayers));
            return {};
        }
        const BackgroundColours colours(m_project, m_level, m_plan);
        TilePool pool;
        std::vector<LayerArt> layers;
        for (const PlannedLayer& layer : m_plan)
            layers.emplace_back(m_project, m_level, layer, colours, pool);
        if (!coverageFits(layers))
            return {};

        CompiledLevel compiled{.origin = halfScreenOrigin(m_project, m_level), .palette = colours.palette};
        for (LayerArt& layer : layers)
            compiled.layers.push_back(compileLayer(m_project, m_level, layer, progress));
        compiled.collision = compileCollision(m_project, m_level, stage.map(), layers, progress);
        compiled.tiles = pool.compiled();
        compiled.sprites = compileSprites(stage, shownColours(m_project, m_level));

        checkTiles(compiled.tiles, pool.overflowed(), layers);
        checkTables(compiled);
        warnOfLosses(colours, stage.stage());
        warnOfSlowness(stage.stage(), compiled.collision);
        return m_refused ? std::nullopt : std::optional(std::move(compiled));
    }

private:
    void refuse(const std::string& message, std::optional<int> layer = {}) {
        addError(m_report, message, {m_level.id, layer});
        m_refused = true;
    }
    void warn(const std::string& message) { addWarning(m_report, message, {m_level.id}); }
    /// True if the limit is exceeded.
    bool addBudget(const std::string& name, int used, int limit) {
        m_report.budgets.push_back({name, used, limit, m_level.id});
        return used > limit;
    }
    std::string nameOf(const PlannedLayer& layer) const { return inQuotes(m_level.layers[layer.sources.back()].name); }

    bool coverageFits(const std::vector<LayerArt>& layers) {
        for (const LayerArt& layer : layers)
            if (!m_refused && layer.coverage().count() > maxHalfScreens)
                refuse(Words::tr("Level \"%1\" covers %2 half-screens, but their records can link only %3. Make it "
                                 "smaller, or mark the part that is played with rooms.")
                           .with(m_level.name, layer.coverage().count(), maxHalfScreens));
        return !m_refused;
    }

    void checkTiles(const CompiledTiles& tiles, bool overflowed, const std::vector<LayerArt>& layers) {
        const int count = int(layers.size());
        if (const int limit = tileLimit(std::max(1, count));
            addBudget(Words::tr("Hardware tiles"), tiles.count(), limit))
            refuse((overflowed
                        ? Words::tr("Level \"%1\" needs more than %2 hardware tiles of 8 x 8 pixels, with equal "
                                    "and flipped ones merged, but only %3 fit beside the maps of %n layer(s). "
                                    "Replace rarely used tiles with common ones, or split the level.",
                                    nullptr, count)
                        : Words::tr("Level \"%1\" needs %2 hardware tiles of 8 x 8 pixels, with equal and flipped "
                                    "ones merged, but only %3 fit beside the maps of %n layer(s). Replace rarely "
                                    "used tiles with common ones, or split the level.",
                                    nullptr, count))
                       .with(m_level.name, tiles.count(), limit) +
                   (count > 1
                        ? ' ' + Words::tr("One layer fewer makes room for %1 more.").with(tileLimit(count - 1) - limit)
                        : ""));
        const int animated = int(tiles.animatedTiles.size());
        const int cycles = blankCost(count, count * residentCount, int(tiles.animations.size()), animated);
        if (addBudget(Words::tr("Vertical blank cycles"), cycles, blankCycles))
            refuse(Words::tr("Level \"%1\" needs %2 cycles in its worst vertical blank, which has %3: it reloads %n "
                             "layer(s) and animates %4. Animate fewer tiles, or use fewer layers.",
                             nullptr, count)
                       .with(m_level.name, cycles, blankCycles, Words::tr("%n hardware tile(s)", nullptr, animated)));
        for (const LayerArt& layer : layers)
            if (layer.hasTimingConflict())
                refuse(Words::tr(
                           "Level \"%1\" has animations in layer %2 that take too long to repeat. Where layers share "
                           "one of the hardware's four, give animated tiles that lie on one another the same length.")
                           .with(m_level.name, nameOf(layer.plan())),
                       layer.plan().sources.back());
    }

    void checkTables(const CompiledLevel& compiled) {
        int metatiles = 0;
        for (std::size_t index = 0; index < m_plan.size(); ++index) {
            const int count = int(compiled.layers[index].bank.size());
            metatiles = std::max(metatiles, count);
            if (count > maxMetatiles)
                refuse(Words::tr("Level \"%1\" has more than %2 different metatiles of 16 x 16 pixels in layer %3. "
                                 "Split the level.")
                           .with(m_level.name, maxMetatiles, nameOf(m_plan[index])),
                       m_plan[index].sources.back());
        }
        addBudget(Words::tr("Metatiles"), metatiles, maxMetatiles);
        addBudget(Words::tr("Work RAM bytes"), workRamUsed(int(m_plan.size()), m_project.rules.blockCapacity),
                  workRamBytes);
        if (compiled.collision.kinds.size() > maxKinds)
            refuse(Words::tr("Level \"%1\" has more than %2 different kinds of block to break or collect. Use fewer, "
                             "or split the level.")
                       .with(m_level.name, maxKinds));
        if (const std::size_t subsprites = compiled.sprites.subspriteArt.size() / subspriteBytes;
            subsprites > maxSubspriteArt)
            refuse(Words::tr("Level \"%1\" has sprites of %2 different pieces of 16 x 16 pixels, but %3 is the most. "
                             "Use fewer or smaller frames.")
                       .with(m_level.name, subsprites, maxSubspriteArt));
    }

    void warnOfLosses(const BackgroundColours& colours, const game::Stage& stage) {
        if (!colours.exact)
            warn(Words::tr("Level \"%1\" draws 256 different colours in its tiles, but the Game Boy Advance has 255 "
                           "for them. Colour 0 is shown as the nearest other one.")
                     .with(m_level.name));
        if (!stage.blocks.empty() && (stage.block.width < halfScreen.width || stage.block.height < halfScreen.height))
            warn(Words::tr("Level \"%1\" has rooms made for a screen of %2. In one that is smaller than %3 the camera "
                           "sees past the edges.")
                     .with(m_level.name, m_project.screen, gbaScreen));
    }

    void warnOfSlowness(const game::Stage& stage, const CompiledCollision& collision) {
        if (const std::size_t objects = stage.doors.size() + stage.switches.size() + stage.enemies.size();
            objects > objectsAtFullSpeed)
            warn(Words::tr("Level \"%1\" has %2 objects. With more than %3 the Game Boy Advance may slow down.")
                     .with(m_level.name, objects, objectsAtFullSpeed));

        const PixelSize body = stage.sprites->player.size;
        const int touched = (ceilDiv(body.width, stage.tileSize) + 2) * (ceilDiv(body.height, stage.tileSize) + 2);
        const bool collects = std::ranges::any_of(
            collision.kinds, [](const auto& kind) { return game::has(kind.traits, Behaviour::Collectable); });
        if (const int most = collects ? touchedCollectablesAtFullSpeed : touchedCellsAtFullSpeed;
            !stage.classic() && touched > most)
            warn((collects
                      ? Words::tr(
                            "Level \"%1\" has a player of %2 pixels, who touches %3 cells at once. With more than %4 "
                            "among things to collect the Game Boy Advance may slow down. Give him a smaller body box.")
                      : Words::tr("Level \"%1\" has a player of %2 pixels, who touches %3 cells at once. With more "
                                  "than %4 the Game Boy Advance may slow down. Give him a smaller body box."))
                     .with(m_level.name, body, touched, most));
    }

    const Project& m_project;
    const Level& m_level;
    Report& m_report;
    std::vector<PlannedLayer> m_plan;
    bool m_refused = false;
};

} // namespace

Project onGba(const Project& project) {
    Project fitted = project;
    fitted.target = Target::Gba;
    for (int index = 0; index < project.palettes.size(); ++index)
        fitted.palettes.edit(index).colours = shownOn(project.target, project.palettes[index].colours);
    return fitted;
}

std::optional<CompiledLevel> compileLevel(const Project& project, const Level& level, const LevelStage& stage,
                                          Report& report, Progress& progress) {
    return LevelCompiler(project, level, report).run(stage, progress);
}

} // namespace scrollwork::gba
