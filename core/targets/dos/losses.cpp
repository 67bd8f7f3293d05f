#include "core/targets/dos/draft.h"

#include "core/formats/dos/names.h"
#include "core/paint/stamps.h"
#include "core/targets/problem_counter.h"

#include <map>

namespace scrollwork {
namespace {

/// Gathers what is left out into one sentence.
class Omissions {
public:
    void add(std::string thing) { m_parts.push_back(std::move(thing)); }

    void add(const ProblemCounter& counter, const char* things) {
        if (counter.count == 0)
            return;
        if (m_place == Place())
            m_place = counter.first;
        add(Words::tr(things, nullptr, counter.count));
    }

    void warn(Report& report) const {
        std::string list;
        for (std::size_t index = 0; index < m_parts.size(); ++index)
            list = index == 0                    ? m_parts[index]
                   : index + 1 == m_parts.size() ? Words::tr("%1 and %2").with(list, m_parts[index])
                                                 : concat(list, ", ", m_parts[index]);
        if (!list.empty())
            addWarning(
                report,
                Words::tr("The DOS files cannot carry %1. The game has its own rules, start and enemies.").with(list),
                m_place);
    }

private:
    std::vector<std::string> m_parts;
    Place m_place;
};

void addMarkupLosses(const Project& project, Omissions& omissions) {
    ProblemCounter objects;
    ProblemCounter blocks;
    ProblemCounter actions;
    for (const Level& level : project.levels) {
        for (const Object& object : level.objects)
            objects.add(placeOf(project, level, object));
        blocks.add({.level = level.id}, std::ssize(level.rooms.blocks));
        actions.add({.level = level.id}, std::ssize(level.events));
    }
    omissions.add(objects, QT_TRANSLATE_N_NOOP("Words", "%n object(s)"));
    omissions.add(blocks, QT_TRANSLATE_N_NOOP("Words", "%n room block(s)"));
    omissions.add(actions, QT_TRANSLATE_N_NOOP("Words", "%n event(s)"));
}

void addLayerLosses(const Project& project, Omissions& omissions) {
    ProblemCounter parallax;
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

    ProblemCounter animations;
    ProblemCounter behaviours;
    ProblemCounter highBits;
    for (const auto& [placed, collides] : collidesByPlacedTile) {
        const Tile& tile = project.libraries[placed.first].tiles[placed.second];
        const Place place{.library = placed.first, .tile = placed.second};
        animations.add(place, !tile.animation.empty());
        behaviours.add(place, collides && (tile.attributes & behaving) != 0);
        highBits.add(place, collides && (tile.attributes & ~behaving) > 0xff);
    }
    omissions.add(parallax, QT_TRANSLATE_N_NOOP("Words", "the parallax of %n layer(s)"));
    omissions.add(animations, QT_TRANSLATE_N_NOOP("Words", "%n tile animation(s)"));
    omissions.add(behaviours, QT_TRANSLATE_N_NOOP("Words", "%n tile behaviour(s)"));
    omissions.add(highBits, QT_TRANSLATE_N_NOOP("Words", "attribute bits 8 to 15 of %n tile(s)"));
}

} // namespace

void warnOfLosses(const Project& project, Report& report) {
    Omissions omissions;
    if (project.rules.set != RuleSet::Classic)
        omissions.add(project.rules.set == RuleSet::TopDown ? Words::tr("the top-down rules")
                                                            : Words::tr("the platformer rules"));
    if (project.screen != Project().screen)
        omissions.add(Words::tr("the screen of %1").with(project.screen));
    addMarkupLosses(project, omissions);
    addLayerLosses(project, omissions);
    omissions.warn(report);
    if (const DosFile* list = project.dosOrigin->find(DosFileKind::Game);
        list && isDosName(list->name) && upperCase(list->name) != dosGameFile)
        addWarning(report, Words::tr("The level list keeps its name, %1, but the DOS game opens only %2.")
                               .with(list->name, dosGameFile));
}

} // namespace scrollwork
