#include "core/flatten/flatten.h"

#include "core/model/diff.h"
#include "core/text/words.h"

namespace scrollwork {
namespace {

Project withFlatLevels(Project project, const std::map<LevelId, FlatLevel>& levels) {
    int nextId = -1;
    for (const auto& [id, flat] : levels) {
        Level& level = project.levels.edit(id);
        const std::vector<LayerLook> looks = layerLooks(level);
        level.palette = {nextId--};
        project.palettes.append({.id = level.palette, .name = level.name, .colours = flat.colours});
        for (int index = 0; index < level.layerCount(); ++index) {
            Layer& layer = level.layers[index];
            layer.collision = layer.collides(project.rules.set);
            layer.parent = {};
            layer.parallax = looks[index].parallax;
            layer.depth = looks[index].depth;
            layer.style = {};
        }
        for (const auto& [index, baked] : flat.layers) {
            Layer& layer = level.layers[index];
            Library library = baked.library;
            layer.library = library.id = {nextId--};
            library.palette = level.palette;
            project.libraries.append(std::move(library));
            layer.cells = baked.cells;
            layer.extraCells.clear();
            if (std::exchange(layer.image, std::nullopt))
                layer.kind = LayerKind::Tiles;
        }
    }
    return project;
}

void reportLosses(const Level& level, const FlatLevel& flat, Report& report) {
    if (flat.lostColours)
        report.problems.push_back(
            {Severity::Warning,
             Words::tr(
                 "Level \"%1\" has more colours than the machine's palette has room for, so the nearest stand in.")
                 .with(level.name),
             {level.id}});
    for (const auto& [index, baked] : flat.layers) {
        const std::string& name = level.layers[index].name;
        if (baked.overflowed)
            report.problems.push_back(
                {Severity::Error,
                 Words::tr(
                     "Layer \"%1\" of level \"%2\" makes more than %3 different tiles once it is cut along the grid.")
                     .with(name, level.name, maxTiles),
                 {level.id, index}});
        else if (baked.lostAlpha)
            report.problems.push_back(
                {Severity::Warning,
                 Words::tr("Layer \"%1\" of level \"%2\" is partly transparent, which the machine cannot show. It is "
                           "blended with what is behind it, or made clear or opaque.")
                     .with(name, level.name),
                 {level.id, index}});
    }
}

} // namespace

Project flattened(const Project& project, Target machine, Report& report, Progress& progress) {
    std::map<LevelId, FlatLevel> levels;
    for (const Level& level : project.levels)
        if (!hasPlainLayers(project, level))
            reportLosses(level, levels[level.id] = flattenLevel(project, level, machine, progress), report);
    return withFlatLevels(project, levels);
}

Project FlattenCache::flattened(const Project& project) {
    if (project.target == Target::Free)
        return project;
    const Changes changes = diff(m_source, project);
    const bool changesAll = changes.attributes || changes.rules || changes.sprites || changes.levelList ||
                            changes.redrawsAllOf(project.levels[0].id);
    std::erase_if(m_levels, [&](const auto& entry) {
        const LevelChanges* edited = changes.in(entry.first);
        return changesAll || (edited && (edited->layout || !edited->cells.empty()));
    });
    for (const Level& level : project.levels)
        if ((changesAll || changes.in(level.id)) && !m_levels.contains(level.id) && !hasPlainLayers(project, level))
            m_levels[level.id] = flattenLevel(project, level, project.target, Progress::ignored());
    m_source = project;
    return withFlatLevels(project, m_levels);
}

} // namespace scrollwork
