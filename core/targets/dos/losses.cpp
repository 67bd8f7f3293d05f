#include "core/targets/dos/losses.h"

#include "core/formats/dos/names.h"
#include "core/targets/tally.h"

#include <set>

namespace scrollwork {
namespace {

/// Gathers what is left out into one sentence.
class Omissions {
public:
    void add(const Tally& tally, const char* noun) {
        if (tally.count == 0)
            return;
        if (m_parts.empty())
            m_place = tally.first;
        m_parts.push_back(counted(tally.count, noun));
    }

    void warn(Report& report, const std::string& before, const std::string& after) const {
        std::string list;
        for (std::size_t index = 0; index < m_parts.size(); ++index)
            list += (index == 0 ? "" : index + 1 == m_parts.size() ? " and " : ", ") + m_parts[index];
        if (!list.empty())
            report.problems.push_back({Severity::Warning, before + list + after, m_place});
    }

private:
    std::vector<std::string> m_parts;
    Place m_place;
};

void warnOfLevelLosses(const Project& project, Report& report) {
    Tally objects;
    Tally blocks;
    Tally actions;
    Tally parallax;
    for (const Level& level : project.levels) {
        for (const Object& object : level.objects)
            objects.add(
                {.level = level.id, .cell = level.bounds().nearest(cellAt(object.bounds.centre(), project.tileSize))});
        blocks.add({.level = level.id}, std::ssize(level.rooms.blocks));
        actions.add({.level = level.id}, std::ssize(level.events));
        for (int index = 0; index < level.layerCount(); ++index)
            if (level.layers[index].parallax.any())
                parallax.add({level.id, index});
    }
    Omissions omissions;
    omissions.add(objects, "object");
    omissions.add(blocks, "room block");
    omissions.add(actions, "event");
    omissions.warn(report, "A DOS export leaves out ", ". The game has its own fixed start and enemies.");
    parallax.warn(report, "The DOS game has no parallax, so it scrolls ", "such layer", " with the level.");
}

void warnOfTileLosses(const Project& project, Report& report) {
    std::set<LibraryId> used;
    for (const Level& level : project.levels)
        for (const Layer& layer : level.layers)
            used.insert(layer.library);
    Attributes behaving = 0;
    for (int bit = 0; bit < attributeBitCount; ++bit)
        if ((*project.attributes)[bit].behaviour != Behaviour::None)
            behaving |= attributeBit(bit);

    Tally animations;
    Tally behaviours;
    Tally highBits;
    for (const LibraryId id : used) {
        const Library& library = project.libraries[id];
        for (int index = 0; index < library.tileCount(); ++index) {
            const Tile& tile = library.tiles[index];
            const Place place{.library = id, .tile = index};
            animations.add(place, !tile.animation.empty());
            behaviours.add(place, (tile.attributes & behaving) != 0);
            highBits.add(place, tile.attributes > 0xff);
        }
    }
    Omissions omissions;
    omissions.add(animations, "tile animation");
    omissions.add(behaviours, "tile behaviour");
    omissions.warn(report, "The DOS game's tiles are still and plain, which loses ", ".");
    highBits.warn(report, "A DOS export drops attribute bits 8 to 15 from ", "tile", ".");
}

} // namespace

void warnOfLosses(const Project& project, Report& report) {
    if (project.rules.set != RuleSet::Classic || project.screen != Project().screen)
        report.problems.push_back({Severity::Warning, "The DOS game plays by the classic rules on a 320 x 200 screen. "
                                                      "Choose those to try the levels as it will play them."});
    warnOfLevelLosses(project, report);
    warnOfTileLosses(project, report);
    if (const DosFile* list = project.dosOrigin->find(DosFileKind::Game);
        list && isDosName(list->name) && upperCase(list->name) != dosGameFile)
        report.problems.push_back({Severity::Warning, phrase("The level list keeps its name, ", list->name,
                                                             ", but the DOS game opens only ", dosGameFile, '.')});
}

} // namespace scrollwork
