#include "core/targets/dos/losses.h"

#include "core/edit/stamps.h"
#include "core/formats/dos/names.h"
#include "core/targets/tally.h"

#include <map>

namespace scrollwork {
namespace {

/// Gathers what is left out into one sentence.
class Omissions {
public:
    void add(std::string thing) { m_parts.push_back(std::move(thing)); }

    void add(const Tally& tally, const char* noun, const char* before = "") {
        if (tally.count == 0)
            return;
        if (m_place == Place())
            m_place = tally.first;
        add(before + counted(tally.count, noun));
    }

    void warn(Report& report) const {
        std::string list;
        for (std::size_t index = 0; index < m_parts.size(); ++index)
            list += (index == 0 ? "" : index + 1 == m_parts.size() ? " and " : ", ") + m_parts[index];
        if (!list.empty())
            report.problems.push_back(
                {Severity::Warning,
                 "The DOS files cannot carry " + list + ". The game has its own rules, start and enemies.", m_place});
    }

private:
    std::vector<std::string> m_parts;
    Place m_place;
};

void addMarkupLosses(const Project& project, Omissions& omissions) {
    Tally objects;
    Tally blocks;
    Tally actions;
    for (const Level& level : project.levels) {
        for (const Object& object : level.objects)
            objects.add(placeOf(project, level, object));
        blocks.add({.level = level.id}, std::ssize(level.rooms.blocks));
        actions.add({.level = level.id}, std::ssize(level.events));
    }
    omissions.add(objects, "object");
    omissions.add(blocks, "room block");
    omissions.add(actions, "event");
}

void addLayerLosses(const Project& project, Omissions& omissions) {
    Tally parallax;
    std::map<std::pair<LibraryId, int>, bool> collidesByPlacedTile;
    for (const Level& level : project.levels)
        for (int index = 0; index < level.layerCount(); ++index) {
            const Layer& layer = level.layers[index];
            const auto tiles = distinctTiles(layer.cells, project.libraries[layer.library]);
            parallax.add({level.id, index}, layer.parallax.any() && !tiles.empty());
            for (const int tile : tiles)
                collidesByPlacedTile[{layer.library, tile}] |= layer.collides(project.rules.set);
        }
    Attributes behaving = 0;
    for (int bit = 0; bit < attributeBitCount; ++bit)
        if ((*project.attributes)[bit].behaviour != Behaviour::None)
            behaving |= attributeBit(bit);

    Tally animations;
    Tally behaviours;
    Tally highBits;
    for (const auto& [placed, collides] : collidesByPlacedTile) {
        const Tile& tile = project.libraries[placed.first].tiles[placed.second];
        const Place place{.library = placed.first, .tile = placed.second};
        animations.add(place, !tile.animation.empty());
        behaviours.add(place, collides && (tile.attributes & behaving) != 0);
        highBits.add(place, collides && (tile.attributes & ~behaving) > 0xff);
    }
    omissions.add(parallax, "layer", "the parallax of ");
    omissions.add(animations, "tile animation");
    omissions.add(behaviours, "tile behaviour");
    omissions.add(highBits, "tile", "attribute bits 8 to 15 of ");
}

} // namespace

void warnOfLosses(const Project& project, Report& report) {
    Omissions omissions;
    if (project.rules.set != RuleSet::Classic)
        omissions.add(project.rules.set == RuleSet::TopDown ? "the top-down rules" : "the platformer rules");
    if (project.screen != Project().screen)
        omissions.add(phrase("the screen of ", project.screen));
    addMarkupLosses(project, omissions);
    addLayerLosses(project, omissions);
    omissions.warn(report);
    if (const DosFile* list = project.dosOrigin->find(DosFileKind::Game);
        list && isDosName(list->name) && upperCase(list->name) != dosGameFile)
        report.problems.push_back({Severity::Warning, phrase("The level list keeps its name, ", list->name,
                                                             ", but the DOS game opens only ", dosGameFile, '.')});
}

} // namespace scrollwork
